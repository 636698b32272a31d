// Views of each kind of type, at offsets that are rounded down. Padding stays as it was.
struct Body { basis: mat2x3f, id: i32, weights: array<f32, 2> }
@group(0) @binding(0) var<uniform> source: buffer<64>;
@group(0) @binding(1) var<storage, read_write> data: buffer;

fn bump(p: ptr<storage, i32, read_write>) { (*p)++; }

@compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) {
  let one = n.x;
  let body = bufferView<Body>(&data, 30 + one);
  *body = *bufferView<Body>(&source, i32(one) * 16);
  body.basis *= 2.0;
  body.weights[one] += 0.5;
  bump(&body.id);
  *bufferView<vec3u>(&data, one) = vec3(7, 8, 9);
  bufferView<vec3u>(&data, 0)[one] <<= 1;
}

// buffer: source = 0*4 f32 1 2 3 0 4 5 6 0 i32 -10 f32 7 8 0
// buffer: data = 77*16
// dispatch:
// expect: data = 7 16 9 77 f32 2 4 6 u32 77 f32 8 10 12 u32 77 i32 -9 f32 7 8.5 u32 77
