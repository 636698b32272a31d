// args: --dump-after substitute-overrides
// args: --dump-after substitute-overrides --override n=8 --override 7=0.25 --override fast=1
override n = 4;
override twice = n * 2;
@id(7) override gain = 1.5;
override fast = false;
var<workgroup> tile: array<f32, twice>;
var<private> level = gain * 2;

fn first(p: ptr<workgroup, array<f32, twice>>) -> f32 {
  let q = p;
  return q[0];
}

@compute @workgroup_size(n, twice / 4)
fn main() {
  let whole = &tile;
  tile[n - 1] = select(level, gain, fast) + first(whole);
}
