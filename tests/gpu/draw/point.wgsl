// A point covers one pixel. Vulkan leaves its size undefined unless the shader writes it.

// args: --point-size
// spirv: BuiltIn PointSize

@vertex
fn place() -> @builtin(position) vec4f {
  return vec4(0.25, 0.75, 0, 1);
}

@fragment
fn shade() -> @location(0) u32 {
  return 7;
}

// texture: target format=r32uint size=4x4
// draw: color=target topology=point-list count=1
// expect: target = 0 0 7 0, 0*12
