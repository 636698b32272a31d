// Drops what was used only by code that substitution skipped: the initializer of an override that
// was given a value, or the right side of `&&` or `||`. With `twice=8`:
//
//   override n = 4;
//   override twice = n * 2;
//   @fragment fn main() { var x = twice; }   ->   @fragment fn main() { var x = 8; }

#include "sem/reach.h"
#include "transform/pipeline.h"

const Program *drop_skipped(Compilation *compilation, const Program *input) {
  const woad_compile_options *options = compilation->options;
  // Of all that is unused, the SPIR-V writer declares only the specialization constants. WGSL
  // output must keep what its source uses and its overrides, since WebGPU sees both.
  if (!options->spec_constants || options->format == WOAD_FORMAT_WGSL) return input;
  Reach reach = reach_new(compilation->context, input);
  return reach_entry_points(&reach, NULL) ? reached_program(&reach) : input;
}
