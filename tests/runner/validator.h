// SPIRV-Tools' validator, in this process. It is all in a header because libspirv.h defines a
// variable, so only one C file of a program can include that.

#ifndef WOAD_TESTS_RUNNER_VALIDATOR_H
#define WOAD_TESTS_RUNNER_VALIDATOR_H

#include <spirv-tools/libspirv.h>
#include <stdbool.h>

// NULL for a valid module, and otherwise something for spvDiagnosticDestroy.
// `has_standard_layout` says that the device has uniformBufferStandardLayout.
static inline spv_diagnostic validator_fault(spv_context context, bool has_standard_layout,
                                             const uint32_t *words, size_t word_count) {
  spv_validator_options options = spvValidatorOptionsCreate();
  spvValidatorOptionsSetUniformBufferStandardLayout(options, has_standard_layout);
  // Naming the ids is a third of the work, and only a fault needs it.
  spvValidatorOptionsSetFriendlyNames(options, false);
  spv_const_binary_t binary = {words, word_count};
  spv_diagnostic fault = NULL;
  if (spvValidateWithOptions(context, options, &binary, NULL) != SPV_SUCCESS) {
    spvValidatorOptionsSetFriendlyNames(options, true);
    spvValidateWithOptions(context, options, &binary, &fault);
    if (!fault || !*fault->error) {
      spvDiagnosticDestroy(fault);
      fault = spvDiagnosticCreate(&(spv_position_t){0}, "it is not valid");
    }
  }
  spvValidatorOptionsDestroy(options);
  return fault;
}

#endif
