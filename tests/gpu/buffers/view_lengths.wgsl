// A buffer has the smallest size that it has been passed as.
struct List { count: u32, items: array<vec2f> }
@group(0) @binding(0) var<storage> fixed: buffer<256>;
@group(0) @binding(1) var<storage> bound: buffer;
@group(0) @binding(2) var<storage, read_write> lengths: array<u32, 14>;

fn any_size(p: ptr<storage, buffer>) -> u32 { return bufferLength(p); }
fn small(p: ptr<storage, buffer<64>>) -> u32 { return any_size(p); }
fn medium(p: ptr<storage, buffer<128>>) -> vec2u { return vec2(any_size(p), small(p)); }
fn count(p: ptr<storage, array<vec2f>>) -> u32 { return arrayLength(p); }
fn listed(p: ptr<storage, buffer<64>>, at: u32) -> u32 {
  return count(&bufferView<List>(p, at).items);
}

@compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) {
  let one = n.x;
  lengths = array(
    bufferLength(&fixed), bufferLength(&bound), any_size(&fixed), any_size(&bound),
    small(&fixed), medium(&fixed).x, medium(&fixed).y,
    arrayLength(bufferView<array<u32>>(&bound, 9 * one)),
    arrayLength(&bufferView<List>(&bound, 8).items),
    arrayLength(&bufferArrayView<List>(&fixed, 16, 39 * one).items),
    arrayLength(bufferArrayView<array<vec4u>>(&bound, 16, 32)),
    listed(&fixed, 16),
    // These two views are invalid, and must not claim memory that is not there.
    arrayLength(bufferView<array<u32>>(&bound, 4000 * one)),
    arrayLength(bufferArrayView<array<u32>>(&bound, 92 * one, 4000 * one)));
}

// buffer: fixed size=512
// buffer: bound size=100
// buffer: lengths size=56
// dispatch:
// expect: lengths = 256 100 256 100 64 128 64 23 10 3 2 5 0 2
