// Reads the capabilities and extensions from finished SPIR-V, so that they cannot differ from it.

#include <spirv/unified1/spirv.h>

#include "writer/reflection/parts.h"

static const char *reflected_capability_name(uint32_t number) {
#define CAPABILITY(name) \
  { SpvCapability##name, #name }
  static const woad_capability capabilities[] = {
      CAPABILITY(Shader),
      CAPABILITY(Geometry),
      CAPABILITY(Float16),
      CAPABILITY(ImageGatherExtended),
      CAPABILITY(ClipDistance),
      CAPABILITY(SampleRateShading),
      CAPABILITY(Sampled1D),
      CAPABILITY(Image1D),
      CAPABILITY(SampledCubeArray),
      CAPABILITY(StorageImageExtendedFormats),
      CAPABILITY(ImageQuery),
      CAPABILITY(DerivativeControl),
      CAPABILITY(GroupNonUniform),
      CAPABILITY(GroupNonUniformVote),
      CAPABILITY(GroupNonUniformArithmetic),
      CAPABILITY(GroupNonUniformBallot),
      CAPABILITY(GroupNonUniformShuffle),
      CAPABILITY(GroupNonUniformShuffleRelative),
      CAPABILITY(GroupNonUniformQuad),
      CAPABILITY(DrawParameters),
      CAPABILITY(StorageBuffer16BitAccess),
      CAPABILITY(UniformAndStorageBuffer16BitAccess),
      CAPABILITY(StoragePushConstant16),
      CAPABILITY(StorageInputOutput16),
      CAPABILITY(VulkanMemoryModel),
      CAPABILITY(VulkanMemoryModelDeviceScope),
      CAPABILITY(DemoteToHelperInvocation),
      CAPABILITY(DotProductInputAll),
      CAPABILITY(DotProductInput4x8BitPacked),
      CAPABILITY(DotProduct),
  };
#undef CAPABILITY
  for (size_t i = 0; i < COUNT_OF(capabilities); i++)
    if (capabilities[i].number == number) return capabilities[i].name;
  return NULL;
}

static void reflect_capability(Reflector *r, uint32_t number) {
  woad_capability capability = {number, reflected_capability_name(number)};
  if (!capability.name) stop_at_internal_error(r->context, NO_SPAN, "a capability has no name");
  LIST_PUSH(r->output, &r->result.capabilities, capability);
}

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
      reflect_capability(r, instruction[1]);
    } else if (opcode == SpvOpExtension) {
      reflect_spirv_extension(r, instruction + 1, length - 1);
    } else {
      return;  // those two come first
    }
    at += length;
  }
}
