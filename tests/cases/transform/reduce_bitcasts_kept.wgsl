// A variable keeps its type if its address is taken, if it counts a loop, or if a change saves nothing.
// args: --dump-after reduce-bitcasts
@group(0) @binding(0) var<storage, read_write> u: array<u32, 8>;
@group(0) @binding(1) var<storage, read_write> f: array<f32, 8>;

fn clear(p: ptr<function, f32>) { *p = 0; }

@compute @workgroup_size(1) fn main() {
  var addressed = bitcast<f32>(u[0]);
  clear(&addressed);
  u[1] = bitcast<u32>(addressed);

  for (var i = 0; i < 4; i++) { u[2] += bitcast<u32>(i) / 3 + bitcast<u32>(i) / 5; }

  let tied = bitcast<f32>(u[3]);
  f[0] = tied * 2;
}
