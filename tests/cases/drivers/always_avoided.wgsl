// Patterns that some driver gets wrong, and that no module has.
enable f16, subgroups;
struct Camera { view: mat4x4f, eye: vec4f }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var shadows: texture_depth_2d;
@group(0) @binding(2) var<storage, read_write> result: vec4h;
var<immediate> pushed: mat3x3f;

fn bump(p: ptr<function, u32>) { *p += 1; }

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  var count = 1u;
  bump(&count);
  let column = &camera.view[id.x];
  let sum = camera.eye.y + camera.eye[id.y] + column.z + pushed[id.x][id.y] + pushed[1][id.z];
  let least = subgroupMin(sum + textureLoad(shadows, id.xy, 0));
  if (count & 4) == 0 { result = saturate(result + f16(subgroupMin(subgroupMax(least)))); }
}

// spirv: OpTypeImage %float 2D 0 0 0 1
// spirv-not: OpVariable .* Function %
// spirv-not: OpTypePointer Uniform %(float|mat)
// spirv-not: OpAccessChain %_ptr_PushConstant_\w+ %\w+( %uint_\d)* %\d+
// spirv-count: 1 OpGroupNonUniformFM(in|ax)
// spirv-not: OpIEqual|Clamp
