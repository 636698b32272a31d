// An integer becomes a float only if it is never used as an integer, and holds no odd constant.
// args: --dump-after reduce-bitcasts
@group(0) @binding(0) var<storage, read_write> u: array<u32, 8>;
@group(0) @binding(1) var<storage, read_write> f: array<f32, 8>;

@compute @workgroup_size(1) fn main() {
  var moved = bitcast<u32>(f[0]);
  if u[0] > 0 { moved = 0x40000000; }
  f[1] = bitcast<f32>(moved) * 2;

  let both = bitcast<u32>(f[2]);
  f[3] = bitcast<f32>(both) + bitcast<f32>(both);
  u[1] = both;

  var nan = bitcast<u32>(f[4]);
  var denormal = bitcast<u32>(f[5]);
  if u[0] > 0 { nan = 0x7f800001; denormal = 1; }
  f[6] = bitcast<f32>(nan);
  f[7] = bitcast<f32>(denormal);
}
