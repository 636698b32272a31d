// The second example of section structure-member-layout has these offsets.
struct A { u: f32, v: f32, w: vec2f, @size(16) x: f32 }
struct B { a: vec2f, b: vec3f, c: f32, d: f32, @align(16) e: A, f: vec3f, g: array<A, 3>, h: i32 }
@group(0) @binding(0) var<storage, read_write> data: array<B>;

@compute @workgroup_size(1)
fn main() { data[0].h = 1; }

// spirv: 1 Offset 16$
// spirv: 2 Offset 28$
// spirv: 3 Offset 32$
// spirv: 4 Offset 48$
// spirv: 5 Offset 80$
// spirv: 6 Offset 96$
// spirv: 7 Offset 192$
// spirv-count: 1 ArrayStride 208$
// spirv-count: 1 ArrayStride 32$
