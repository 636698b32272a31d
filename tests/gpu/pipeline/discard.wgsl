// The left column of a quad discards. It must still give the right column its derivatives, through
// a store's operand and a call that changes private memory, and must write nothing.

// args: --discard emulate
// args: --discard emulate --target-env vulkan1.0
// args: --discard emulate --target-env vulkan1.3
// args: --discard demote
// args: --target-env vulkan1.3

@group(0) @binding(0) var<storage, read_write> before: array<u32, 4>;
@group(0) @binding(1) var<storage, read_write> slopes: array<f32, 4>;
@group(0) @binding(2) var<storage, read_write> counts: array<atomic<u32>, 3>;
@group(0) @binding(3) var<storage, read_write> bytes: buffer;
@group(0) @binding(4) var image: texture_storage_2d<r32uint, write>;

var<private> height: f32;

@vertex
fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

fn discard_left(x: u32) {
  if x == 0 { discard; }
}

fn rise(by: f32) -> f32 {
  height += by;
  return height;
}

fn put(word: ptr<storage, u32, read_write>) { *word = 9; }

@fragment
fn shade(@builtin(position) position: vec4f) -> @location(0) f32 {
  let at = vec2u(position.xy);
  let i = at.y * 2 + at.x;
  before[i] = 1;
  discard_left(at.x);
  slopes[i] = dpdx(rise(position.x * 3));
  put(bufferView<u32>(&bytes, i * 4));
  textureStore(image, at, vec4(7));
  atomicAdd(&counts[0], 1);
  if i < 4 && atomicAdd(&counts[1], 1) > 99 { height = 0; }
  loop {
    let old = atomicLoad(&counts[2]);
    if atomicCompareExchangeWeak(&counts[2], old, old + 5).exchanged { break; }
  }
  return dpdx(rise(position.x * 2));
}

// buffer: before = 0*4
// buffer: slopes = f32 -1*4
// buffer: counts = 0*3
// buffer: bytes = 0*4
// texture: image size=2x2
// texture: target format=r32float size=2x2 = -1*4
// draw: color=target
// expect: target = -1 5 -1 5
// expect: before = 1*4
// expect: slopes = f32 -1 3 -1 3
// expect: counts = 2 2 10
// expect: bytes = 0 9 0 9
// expect: image = 0 7 0 7
