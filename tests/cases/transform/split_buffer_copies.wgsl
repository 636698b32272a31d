// args: --dump-after split-buffer-copies
struct Inner { basis: mat3x3f, pair: array<u32, 2> }
struct Item { position: vec3f, inner: Inner, many: array<vec3f, 8> }
struct Constants { a: u32, b: vec2f }
@group(0) @binding(0) var<storage, read_write> items: array<Item>;
var<immediate> constants: Constants;
var<workgroup> plain: Inner;

fn next() -> u32 { return 1; }

@compute @workgroup_size(1) fn main() {
  items[next()] = items[0];
  items[next()].inner.basis *= 2.0;
  plain = items[2].inner;
  let copy = constants;
}
