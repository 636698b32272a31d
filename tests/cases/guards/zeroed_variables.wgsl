// A variable starts as zero each time its declaration runs.
struct Pair { a: f32, b: vec2i }
var<private> pair: Pair;
var<private> seven = 7;

@compute @workgroup_size(1)
fn main() {
  var once: vec3f;
  for (var i = 0; i < seven; i++) {
    var fresh: array<u32, 3>;
    var five = 5u;
    fresh[1] += five;
    once.x += pair.a;
  }
}

// spirv: OpVariable %_ptr_Private_int Private %int_7
// spirv: (%\w+) = OpConstantComposite %_struct_\d+ %float_0 %\w+\n.*\n.*OpVariable .* Private \1$
// spirv-not: OpVariable .* Function %
// spirv: (%\w+) = OpVariable %_ptr_Function__arr_uint_uint_3 Function\n(%\w+) = OpVariable %_ptr_Function_uint Function\n(?:.*\n)+?OpLoopMerge(?:.*\n)+?OpStore \1 %\w+\nOpStore \2 %uint_5$
// spirv-count: 2 OpConstantNull
