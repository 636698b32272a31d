// A rule applies only to what an entry point reaches.
// spirv: OpEntryPoint Vertex
@group(0) @binding(0) var<storage> points: array<vec4f>;
@group(0) @binding(1) var image: texture_storage_2d<r32float, read>;
var<workgroup> total: u32;

fn unused() {
  workgroupBarrier();
  discard;
}

@vertex
fn vertex() -> @builtin(position) vec4f {
  return points[0] + textureLoad(image, vec2(0));
}

@fragment
fn fragment(@location(0) x: f32) {
  if dpdx(x) > 0 { discard; }
}

@compute @workgroup_size(1)
fn compute() {
  _ = workgroupUniformLoad(&total);
}
