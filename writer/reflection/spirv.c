// Reads the capabilities and extensions from finished SPIR-V, so that they cannot differ from it.

#include <spirv/unified1/spirv.h>

#include "writer/reflection/parts.h"

// A string's first byte is its first word's lowest, whatever order the machine has.
static void reflect_spirv_extension(Reflector *r, const uint32_t *words, uint32_t count) {
  char *name = arena_alloc(r->output, count * sizeof *words);
  for (uint32_t i = 0; i < count * 4; i++) name[i] = (char)(words[i / 4] >> (i % 4 * 8));
  LIST_PUSH(r->output, &r->result.extensions, name);
}

void reflect_spirv_needs(Reflector *r, SpirvModule spirv) {
  enum { HEADER_WORDS = 5 };
  for (size_t at = HEADER_WORDS; at < spirv.word_count;) {
    const uint32_t *instruction = spirv.words + at;
    uint32_t opcode = instruction[0] & SpvOpCodeMask, length = instruction[0] >> SpvWordCountShift;
    if (opcode == SpvOpCapability) {
      woad_capability capability = {instruction[1], spirv_capability_name(instruction[1])};
      LIST_PUSH(r->output, &r->result.capabilities, capability);
    } else if (opcode == SpvOpExtension) {
      reflect_spirv_extension(r, instruction + 1, length - 1);
    } else {
      return;  // those two come first
    }
    at += length;
  }
}
