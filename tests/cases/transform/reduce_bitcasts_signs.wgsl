// Only operations that ignore the sign change it. An index may have either.
// args: --dump-after reduce-bitcasts
@group(0) @binding(0) var<storage, read_write> u: array<u32, 8>;
@group(0) @binding(1) var<storage, read_write> f: array<f32, 8>;

@compute @workgroup_size(1) fn main() {
  var a = bitcast<i32>(u[0]);
  a = (~a * -3) << u[1];
  a++;
  if a != -1 { u[a] = bitcast<u32>(a); }
  let b = bitcast<i32>(u[2]);
  u[3] = bitcast<u32>(b >> 1);
  var c = bitcast<i32>(u[4]);
  c /= 2;
  u[5] = bitcast<u32>(c);
}
