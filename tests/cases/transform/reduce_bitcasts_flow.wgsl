// A type spreads through let, var, select, swizzles and constructors, and constants follow it.
// args: --dump-after reduce-bitcasts
@group(0) @binding(0) var<storage, read_write> u: array<u32, 8>;
@group(0) @binding(1) var<storage, read_write> f: array<f32, 8>;

var<private> held = vec2f(1, 0);

fn read() -> u32 { return bitcast<u32>(held.y); }

@compute @workgroup_size(1) fn main() {
  held.x = bitcast<f32>(u[0]);
  let copy = held;
  var wide = vec4f(copy.yx, bitcast<f32>(u[1]), 2);
  held = select(wide.zw, vec2f(-0.0), u[2] > 0);
  u[3] = bitcast<u32>(wide[u[4]]) + read();
}
