// Only the parentheses that the grammar needs are printed.
// args: --format wgsl

struct Pair { first: vec4<f32>, second: array<i32, 4> }

fn choose(a: bool, b: bool) -> bool { return a != b; }

fn operators(a: i32, b: i32, n: u32, p: bool, q: bool) {
  _ = ((a * b) + (a / b)) - (a % b);
  _ = (a + b) * (a - (b - a));
  _ = (a + b) << (n + n);
  _ = ((a & b) & a) | (a ^ (b ^ a));
  _ = ((a < b) && (p == q)) || (p && q);
  _ = (a < b) == (a > b);
  _ = -(-a) - (-1) + (~(-b));
  _ = !(!p) && !(a < b);
  // Each of the first three would read as a template list without them.
  _ = a < (b >> n);
  _ = choose((a < b), (b > a));
  _ = choose(p && (a < b), (b >= a));
  _ = choose((a > b), (b < a));
}

fn accesses(p: ptr<function, Pair>, i: i32) {
  (*p).second[(1)] = (*p).second[i + 1];
  (*p).first.g = ((*p).first * 2).bgr[i];
  let whole = &(*p);
  _ = bitcast<vec2<u32>>(vec2<f32>(vec2(i, (*whole).second[0u])));
}

@compute @workgroup_size(1)
fn main() {
  var pair: Pair;
  operators(1, 2, 3, true, false);
  accesses(&pair, 0);
}
