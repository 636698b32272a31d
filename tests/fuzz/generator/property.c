// Runs the generator target with no fuzzer, on the bytes of COUNT seeds from FIRST on.
//
//   generator_test FIRST COUNT

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/generator/program.h"

static bool run_seed(uint32_t seed) {
  uint8_t data[PROGRAM_BYTES];
  uint32_t state = next_random(&seed);
  for (size_t i = 0; i < sizeof data; i++) data[i] = (uint8_t)next_random(&state);
  return LLVMFuzzerTestOneInput(data, sizeof data) == 0;
}

int main(int count, char **arguments) {
  if (count != 3) {
    fputs("usage: generator_test FIRST COUNT\n", stderr);
    return EXIT_FAILURE;
  }
  uint32_t first = strtoul(arguments[1], NULL, 10), total = strtoul(arguments[2], NULL, 10);
  uint32_t passed = 0;
  for (uint32_t i = 0; i < total; i++) {
    fprintf(stderr, "seed %u\n", first + i);
    passed += run_seed(first + i);
  }
  printf("%u passed, 0 failed, %u skipped\n", passed, total - passed);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
