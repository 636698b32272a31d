// A helper writes nothing through a buffer view, a pointer parameter or a retyped variable.
// args: --discard emulate
// args: --discard emulate --spec-constants --target-env vulkan1.0
// args: --discard demote --target-env vulkan1.3
override edge = 1.0;
override limit = edge * 2;
struct Pair { bits: u32, slope: f32 }
@group(0) @binding(0) var<storage, read_write> out: buffer;

@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4f(array(vec2f(-1, -1), vec2f(3, -1), vec2f(-1, 3))[i], 0, 1);
}

fn checked(x: f32) -> u32 {
  if x > edge && x < limit { discard; }
  return u32(x);
}

fn put(p: ptr<storage, Pair, read_write>, pair: Pair) { *p = pair; }

@fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
  let pair = bufferView<Pair>(&out, (checked(at.x) + 2 * u32(at.y)) * 8);
  var bits = bitcast<f32>(0x7fc00000 + u32(at.y));
  bits = bitcast<f32>(bitcast<u32>(bits) + 1);
  put(pair, Pair(bitcast<u32>(bits), dpdx(at.x * 3)));
  pair.bits += 16;
  return vec4f(1);
}

// buffer: out size=32
// texture: image size=2x2
// draw: color=image
// expect: out = 0x7fc00011 f32 3 0 0 u32 0x7fc00012 f32 3 0 0
// expect: image = (1*4 0*4)*2
