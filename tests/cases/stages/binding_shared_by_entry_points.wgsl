// spirv-count: 2 Binding 0
@group(0) @binding(0) var<uniform> corner: vec4f;
@group(0) @binding(0) var<uniform> color: vec4f;

@vertex
fn vertex() -> @builtin(position) vec4f {
  return corner;
}

@fragment
fn fragment() -> @location(0) vec4f {
  return color;
}
