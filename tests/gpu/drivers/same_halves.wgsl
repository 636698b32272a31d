// The workarounds that move an f16 through a u32 keep its value, in vectors of each length.
enable f16, subgroups;
@group(0) @binding(0) var<storage, read_write> v: array<vec4h, 4>;

@compute @workgroup_size(1)
fn main() {
  let x = v[0];
  v[0] = vec4(-x.x, abs(x.yzw));
  v[1] = vec4(-x.xy, abs(x.zw));
  v[2] = vec4(subgroupBroadcast(x.xyz, 0), subgroupBroadcast(x.w, 0));
  v[3] = saturate(-subgroupBroadcast(x, 0));
}

// buffer: v = f16 1 -2 0.5 -0.25 0*12
// dispatch:
// expect: v = f16 -1 2 0.5 0.25, -1 2 0.5 0.25, 1 -2 0.5 -0.25, 0 1 0 0.25
// args:
// args: --device any
