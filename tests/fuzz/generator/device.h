// What runs a trial's SPIR-V. A program links either on_interpreter.c or on_vulkan.c.

#ifndef WOAD_TESTS_FUZZ_GENERATOR_DEVICE_H
#define WOAD_TESTS_FUZZ_GENERATOR_DEVICE_H

#include "tests/fuzz/generator/program.h"

typedef struct DeviceLimits {
  uint32_t program_bytes;  // at most PROGRAM_BYTES
  bool has_f16;
  uint32_t unusable_features;  // woad_feature bits
  uint32_t needed_guards;      // woad_guard bits
} DeviceLimits;

typedef struct Buffer {
  uint32_t binding;
  bool is_uniform;
  uint8_t *bytes;
  size_t size;
} Buffer;

typedef struct Constant {
  uint32_t id, size, bits;
} Constant;

typedef struct Job {
  const uint32_t *words;
  size_t word_count;
  Buffer buffers[MAX_GLOBALS], push_constants;
  Constant constants[MAX_GLOBALS];
  uint32_t buffer_count, constant_count;
  bool runs_backward;  // where the order of the invocations can be chosen
} Job;

DeviceLimits device_limits(void);
// Runs two workgroups of `main`, which change the buffers in place. It says whether the device had
// what the job needs, and sets `fault` to what the device found wrong, or to NULL.
bool device_run(const Job *job, const char **fault);

#endif
