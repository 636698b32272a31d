// Validates SPIR-V for the device that a compile's options describe.

#ifndef WOAD_TESTS_FUZZ_VALIDATE_H
#define WOAD_TESTS_FUZZ_VALIDATE_H

#include "tests/runner/validator.h"
#include "woad.h"

// NULL if it is valid.
static inline spv_diagnostic validator_fault_under(const woad_compile_options *options,
                                                   const uint32_t *words, size_t count) {
  static const spv_target_env environments[] = {
      [WOAD_TARGET_DEFAULT] = SPV_ENV_VULKAN_1_1,    [WOAD_TARGET_VULKAN_1_0] = SPV_ENV_VULKAN_1_0,
      [WOAD_TARGET_VULKAN_1_1] = SPV_ENV_VULKAN_1_1, [WOAD_TARGET_VULKAN_1_2] = SPV_ENV_VULKAN_1_2,
      [WOAD_TARGET_VULKAN_1_3] = SPV_ENV_VULKAN_1_3,
  };
  spv_context context = spvContextCreate(environments[options->target]);
  bool has_standard_layout = options->features & WOAD_FEATURE_UNIFORM_BUFFER_STANDARD_LAYOUT;
  spv_diagnostic fault = validator_fault(context, has_standard_layout, words, count);
  spvContextDestroy(context);
  return fault;
}

#endif
