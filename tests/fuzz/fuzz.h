// What a fuzz target is, and how it reports a finding.

#ifndef WOAD_TESTS_FUZZ_FUZZ_H
#define WOAD_TESTS_FUZZ_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "woad.h"

// Well inside the 2 GiB at which libFuzzer stops, with what ASan adds.
enum { FUZZ_MEMORY_BYTES = 256 << 20 };

// Every woad_feature bit, and every woad_device_family bit.
enum {
  EVERY_FEATURE = 2 * WOAD_FEATURE_ROBUST_IMAGE_ACCESS_2 - 1,
  EVERY_FAMILY = 2 * WOAD_DEVICE_ANY - 1
};

static inline uint32_t every_workaround(void) {
  uint32_t bit = 1;
  while (woad_workaround_name(bit)) bit *= 2;
  return bit - 1;
}

#define COUNT(array) (sizeof(array) / sizeof *(array))

// Each target defines this, and libFuzzer, AFL++ or replay.c calls it.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Every fuzzer takes an abort for a finding.
static inline _Noreturn void finding(const char *what, const char *detail) {
  fprintf(stderr, "FINDING: %s: %s\n", what, detail);
  abort();
}

#define REQUIRE(condition) ((condition) ? (void)0 : finding("this is false", #condition))

#endif
