// A size can join the lanes of a vector of specialization constants.
// args: --spec-constants
// args: --spec-constants --target-env vulkan1.3
@id(0) override x = 1;
@id(1) override y = 1;
override width = dot(vec3(x, y, 1), vec3(y, 2, 20));
override height = 1 + i32(all(vec2(x, y) > vec2(0))) + 2 * i32(any(vec2(x, y) > vec2(3)));
var<workgroup> line: array<u32, 3 + sign(x) + i32(all(x == 0))>;
@group(0) @binding(0) var<storage, read_write> out: array<atomic<u32>, 2>;

@compute @workgroup_size(width, height)
fn main(@builtin(local_invocation_index) index: u32) {
  atomicAdd(&out[0], 1);
  if index != 0 { return; }
  for (var i = 0u; i < 8; i++) { line[i]++; }
  atomicStore(&out[1], line[index + 100]);  // the last element, which took what was past the end
}

// buffer: out size=8
// dispatch:
// expect: out = 46 5
// specialize: 0 = i32 -3
// specialize: 1 = i32 4
// dispatch:
// expect: out = 94 7
