// woad_external_parameters must be laid out as the SPIR-V says that the block is.

#include <setjmp.h>
#include <spirv/unified1/spirv.h>
#include <stdarg.h>
#include <string.h>

#include "woad.h"

// This needs the headers above.
#include <cmocka.h>

#define TRANSFER(member) offsetof(woad_transfer_function, member)
#define BLOCK(member) offsetof(woad_external_parameters, member)

// The Offset decorations, in the order of the SPIR-V.
static const size_t expected_offsets[] = {
    TRANSFER(g),
    TRANSFER(a),
    TRANSFER(b),
    TRANSFER(c),
    TRANSFER(d),
    TRANSFER(e),
    TRANSFER(f),
    TRANSFER(padding),

    BLOCK(yuv_to_rgb),
    BLOCK(source_transfer),
    BLOCK(gamut),
    BLOCK(destination_transfer),
    BLOCK(sample_transform[0]),
    BLOCK(sample_transform[1]),
    BLOCK(sample_transform[2]),
    BLOCK(load_transform[0]),
    BLOCK(load_transform[1]),
    BLOCK(load_transform[2]),
    BLOCK(rectangles[0]),
    BLOCK(rectangles[1]),
    BLOCK(visible_size),
    BLOCK(plane_scale),
    BLOCK(plane_count),
    BLOCK(skips_conversion),
};

static void test_offsets_match_the_shader(void **state) {
  (void)state;
  static const char source[] =
      "@group(0) @binding(0) var video: texture_external;"
      "@fragment fn main() -> @location(0) vec4f { return textureLoad(video, vec2(0)); }";
  woad_module *module = woad_module_create(source, strlen(source), NULL);
  woad_result *result = woad_compile(module, NULL);
  size_t word_count, offset_count = 0, matrix_count = 0;
  const uint32_t *words = woad_result_spirv(result, &word_count);
  size_t offsets[64];
  for (size_t i = 5; i < word_count; i += words[i] >> SpvWordCountShift) {
    if ((words[i] & SpvOpCodeMask) != SpvOpMemberDecorate) continue;
    if (words[i + 3] == SpvDecorationOffset && offset_count < 64)
      offsets[offset_count++] = words[i + 4];
    if (words[i + 3] != SpvDecorationMatrixStride) continue;
    assert_int_equal(words[i + 4], BLOCK(gamut[1]) - BLOCK(gamut[0]));
    assert_int_equal(words[i + 4], BLOCK(yuv_to_rgb[1]) - BLOCK(yuv_to_rgb[0]));
    matrix_count++;
  }
  assert_int_equal(matrix_count, 2);
  assert_int_equal(offset_count * sizeof offsets[0], sizeof expected_offsets);
  assert_memory_equal(offsets, expected_offsets, sizeof expected_offsets);
  // The shader's struct is rounded up to its alignment.
  assert_int_equal(sizeof(woad_external_parameters), (BLOCK(padding) + 15) / 16 * 16);
  woad_result_destroy(result);
  woad_module_destroy(module);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(test_offsets_match_the_shader)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
