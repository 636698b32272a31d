// Fuzz target: whatever compiles, under any options, is SPIR-V that the chosen device can take.

#include <spirv/unified1/spirv.h>

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/request.h"
#include "tests/fuzz/validate.h"

// The validator's time grows with the cube of a nest's depth, which the count of blocks bounds.
enum { HEADER_WORDS = 5, MOST_WORDS = 50000, MOST_BLOCKS_IN_A_FUNCTION = 400 };

// Says whether the module is small enough to validate.
static bool scan_instructions(const woad_compile_options *options, const uint32_t *words,
                              size_t count) {
  bool is_small = count <= MOST_WORDS;
  uint32_t blocks = 0;
  for (size_t i = HEADER_WORDS, length; i < count; i += length) {
    uint32_t opcode = words[i] & SpvOpCodeMask;
    length = words[i] >> SpvWordCountShift;
    REQUIRE(length >= 1 && length <= count - i);
    if (opcode == SpvOpCapability) REQUIRE(device_has(options, words[i + 1]));
    if (opcode == SpvOpFunction) blocks = 0;
    if (opcode == SpvOpLabel && ++blocks > MOST_BLOCKS_IN_A_FUNCTION) is_small = false;
  }
  return is_small;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Request request;
  woad_result *result = NULL;
  if (request_open(&request, data, size)) result = request_compile(&request, &request.options);
  size_t count;
  const uint32_t *words = woad_result_spirv(result, &count);
  if (words && scan_instructions(&request.options, words, count)) {
    spv_diagnostic fault = validator_fault_under(&request.options, words, count);
    if (fault) finding("invalid SPIR-V", fault->error);
  }
  woad_result_destroy(result);
  request_close(&request);
  return 0;
}
