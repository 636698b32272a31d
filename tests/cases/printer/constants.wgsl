// Literals read back as the same bits, and a shared or large constant is declared once.
// args: --format wgsl

enable f16;

struct Light { on: bool, color: vec3f }

const pair = array(1u, 2u);
const square = array(pair, pair);
const cube = array(square, square);

var<private> split = frexp(12f);

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) i: u32) {
  let integers = array(-2147483648, -1, 2147483647);
  let floats = array(0.1, -0.0, 16777216, 1e30, 0x1p-149, 0x1.fffffep127);
  let halves = array(0.1h, 65504, 0x1p-24);
  let vectors = array(vec3f(), vec3f(-0.0), vec3f(1, 2, 3));
  let matrix = mat2x2(1, 1, 1, 1);
  let lights = array(Light(), Light(true, vec3(1)));
  let none = array<Light, 100>();
  let parts = modf(vec2(1.5, -2.25));
  let beyond_f32 = frexp(0x1p200);
  _ = cube[i];
  _ = array(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16)[i] + split.exp;
}
