var<private> x: f32;
@fragment fn main() {
  if x > 1 {
    x = twice(x);
  } else if x < 0 {
    loop { x += 1; if x > 9 { break; } }
  }
}

// spirv: %1 = OpString "lines\.wgsl"
// spirv: %2 = OpString "_shared\.wgsl"
// spirv: OpSource Unknown 0 %2 "fn twice
// spirv: OpLine %1 2 14\n%main = OpFunction
// spirv: OpLine %1 3 6\n.*OpLoad
// spirv: OpLine %1 4 5\n.*OpLoad.*\n.*OpFunctionCall
// spirv: OpLine %1 5 13\n.*OpLoad
// spirv: OpLine %2 2 3\n.*OpFMul
// args: -g --include _shared.wgsl
// args: -g --include _shared.wgsl --target-env vulkan1.0
