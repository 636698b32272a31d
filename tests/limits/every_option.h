// The compile options that make the most work, and that suit any shader.

#ifndef WOAD_TESTS_EVERY_OPTION_H
#define WOAD_TESTS_EVERY_OPTION_H

#include "woad.h"

static inline woad_compile_options every_option(void) {
  return (woad_compile_options){
      .spec_constants = true,
      .target = WOAD_TARGET_VULKAN_1_3,
      .features = WOAD_FEATURE_VULKAN_MEMORY_MODEL,
      .discard = WOAD_DISCARD_EMULATE,
      .point_size = true,
      .flip_y = true,
      .zeroed_builtins = 1 << WOAD_BUILTIN_SAMPLE_INDEX,
      .derived_ids = WOAD_DERIVE_GLOBAL_ID | WOAD_DERIVE_LOCAL_INDEX,
      .index_base = WOAD_INDEX_BASE_IMMEDIATE,
      .index_base_offset = 64,
      .depth_range = {true, 72},
      .base_workgroup_id = {true, 80},
      .base_global_id = {true, 96},
      .num_workgroups = {true, 112},
      .debug_info = true,
  };
}

#endif
