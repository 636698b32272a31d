// A SPIR-V module for Vulkan must have an entry point.
//
//   (none)   ->   @compute @workgroup_size(1) fn main() {}

#include "transform/pipeline.h"
#include "transform/support/clone.h"

const Program *empty_entry_point(Compilation *compilation, const Program *input) {
  // Only an entry point keeps a function in the program.
  if (input->functions.count) return input;
  Cloner c;
  Builder *b = &c.b;
  clone_begin(&c, compilation, input, (Rewriter){0});
  Definition definition = build_function_begin(b, "main", type_void());
  b->function->stage = STAGE_COMPUTE;
  for (int i = 0; i < 3; i++) b->function->workgroup_size[i] = build_u32(b, 1);
  build_function_end(b, definition);
  return clone_end(&c);
}
