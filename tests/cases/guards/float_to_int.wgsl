// A conversion saturates at the largest values that both types hold.
enable f16;
@group(0) @binding(0) var<storage, read_write> f: f32;
@group(0) @binding(1) var<storage, read_write> i: vec2i;
@group(0) @binding(2) var<storage, read_write> u: u32;

@compute @workgroup_size(1)
fn main() {
  i.x = i32(f);
  u = u32(f);
  i.y = i32(f16(f));
}

// args:
// spirv: OpConstant %float -2\.14748365e\+09\n.*OpConstant %float 2\.14748352e\+09
// spirv: OpConstant %float 4\.29496704e\+09
// spirv: OpConstant %half -0x1\.ffcp\+15\n.*OpConstant %half 0x1\.ffcp\+15
// spirv: (%\w+) = OpExtInst %float .* NClamp .*\n.*OpConvertFToS %int \1$
// spirv: (%\w+) = OpExtInst %float .* NClamp %\w+ %float_0 .*\n.*OpConvertFToU %uint \1$
// spirv: (%\w+) = OpExtInst %half .* NClamp .*\n.*OpConvertFToS %int \1$
// args: --no-guard float-to-int
// spirv-not: NClamp
