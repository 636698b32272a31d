// A right side whose result may be undefined is evaluated only where WGSL says so.
fn root(x: f32, y: f32) -> bool { return x >= 0.0 && sqrt(x) > y; }
fn ratio(x: f32, y: f32) -> bool { return y == 0 || x / y > 1; }
fn square(x: f32, y: f32) -> bool { return abs(x) < 1e10 && x * x > y; }
fn quotient(a: u32, b: u32) -> bool { return b != 0 && a / b > 1; }
fn shift(a: u32, b: u32) -> bool { return b < 32 && a << b > 1; }
fn field(a: u32, b: u32) -> bool { return b < 8 && extractBits(a, b, b) > 1; }
fn convert(x: f32) -> bool { return x > 0 && u32(x) > 1; }
fn plain(a: u32, x: f32) -> bool { return a > 0 && (a + 1) >> 2 > 1 && min(x, 2) > 1; }

@compute @workgroup_size(1)
fn main() {
  _ = array(root(1, 2), ratio(1, 2), square(1, 2), quotient(1, 2), shift(1, 2), field(1, 2), convert(1), plain(1, 2));
}

// spirv-count: 7 OpPhi %bool
// spirv-count: 2 OpLogicalAnd
// spirv-not: FMin
// args:
// args: --no-guard division,shifts,bit-ranges,float-to-int
