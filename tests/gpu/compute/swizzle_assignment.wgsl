@group(0) @binding(0) var<storage, read_write> out: array<vec4u>;
var<workgroup> tile: vec4u;

fn through(p: ptr<function, vec4u>) { p.wx = p.xy; }

@compute @workgroup_size(1)
fn main(@builtin(num_workgroups) groups: vec3u) {
  let one = groups.x;
  out[0].zx = vec2(10, 20);
  out[1].wzyx = out[1];
  out[2].wzy.zx = vec2(10, 20);
  out[3].xxw.zy += vec2(10, 20);
  out[4].wy.x++;
  out[5].wxz[one] = 10;
  out[6].wy[one + 6] = 10;
  var v = out[7];
  through(&v);
  out[7] = v;
  tile.yz = vec2(5, 6);
  tile.zw *= 2;
  out[8] = tile;
  for (out[9].xy = vec2(0); out[9].x < 3; out[9].yx += vec2(10, 1)) {}
}

// buffer: out = (1 2 3 4)*10
// dispatch:
// expect: out = 20 2 10 4,  4 3 2 1,  1 10 3 20,  21 2 3 14,  1 2 3 5,  10 2 3 4,
//    1 2|10 3 4|10,  2 2 3 1,  0 5 12 0,  3 30 3 4
