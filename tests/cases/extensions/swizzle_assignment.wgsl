// Each form of target, in each writable address space.

// args:
// args: --spec-constants
// args: --target vulkan1.0

requires swizzle_assignment;

struct Data { color: vec4f, turn: mat3x3f, items: array<vec3i> }

@group(0) @binding(0) var<storage, read_write> data: Data;
@group(0) @binding(1) var<storage, read_write> bytes: buffer<64>;
var<workgroup> tile: array<vec4u, 4>;
var<private> flags: vec3<bool>;
override lane = 1;

fn through(p: ptr<function, vec4f>, q: ptr<storage, vec4f, read_write>) {
  p.yz = vec2(1, 2);
  (*q).ab = p.xy;
  p.yz.yx *= q.rg;
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  var v: vec4f;
  v.wzyx = v;
  (v.xyz).zx = vec2(1, 2);
  v.xxy.yz = v.zz;
  v.xx.y = 1;
  v.zy[1] = 2;
  v.zy[i] += 3;
  v.zy[lane] = 4;
  v.xyz *= data.turn;
  v.xy /= 2;
  through(&v, &data.color);
  data.turn[i].xz = v.xy;
  data.items[i].zy <<= vec2(1, 2);
  data.items[i].zy.x++;
  tile[i].wx %= vec2(3, 4);
  tile[i].wx[i]--;
  flags.xz |= vec2(true, false);
  bufferView<vec4f>(&bytes, i * 16).yw = v.xy;
  for (v.xy = vec2(0); v.x < 4; v.yx += vec2(1, 2)) {}
}
