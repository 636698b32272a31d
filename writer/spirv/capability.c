// What a module asks of the device. The code marks each Need as it meets it, and the module opens
// with their capabilities, and with the extensions that bring those to an older target.

#include "writer/spirv/spirv.h"
#include "writer/spirv/writer.h"

typedef enum SpirvExtension {
  WITH_NO_EXTENSION,
  WITH_16BIT_STORAGE,
  WITH_DRAW_PARAMETERS,
  WITH_MEMORY_MODEL,
  WITH_DEMOTE,
  WITH_DOT_PRODUCT,
  SPIRV_EXTENSION_COUNT,
} SpirvExtension;

static const struct {
  const char *name;
  uint32_t core_version;
} spirv_extensions[SPIRV_EXTENSION_COUNT] = {
    [WITH_16BIT_STORAGE] = {"SPV_KHR_16bit_storage", SPIRV_1_3},
    [WITH_DRAW_PARAMETERS] = {"SPV_KHR_shader_draw_parameters", SPIRV_1_3},
    [WITH_MEMORY_MODEL] = {"SPV_KHR_vulkan_memory_model", SPIRV_1_5},
    [WITH_DEMOTE] = {"SPV_EXT_demote_to_helper_invocation", SPIRV_1_6},
    [WITH_DOT_PRODUCT] = {"SPV_KHR_integer_dot_product", SPIRV_1_6},
};

#define CAPABILITY(name) #name, SpvCapability##name

static const struct {
  const char *name;
  uint16_t capability;  // SpvCapability
  uint8_t extension;    // SpirvExtension
} needed_capabilities[NEED_COUNT] = {
    [NEED_SHADER] = {CAPABILITY(Shader)},
    [NEED_FLOAT16] = {CAPABILITY(Float16)},
    [NEED_INT64] = {CAPABILITY(Int64)},
    [NEED_INT64_ATOMICS] = {CAPABILITY(Int64Atomics)},
    [NEED_STORAGE16] = {CAPABILITY(StorageBuffer16BitAccess), WITH_16BIT_STORAGE},
    [NEED_UNIFORM16] = {CAPABILITY(UniformAndStorageBuffer16BitAccess), WITH_16BIT_STORAGE},
    [NEED_PUSH_CONSTANT16] = {CAPABILITY(StoragePushConstant16), WITH_16BIT_STORAGE},
    [NEED_INPUT_OUTPUT16] = {CAPABILITY(StorageInputOutput16), WITH_16BIT_STORAGE},
    [NEED_CLIP_DISTANCE] = {CAPABILITY(ClipDistance)},
    [NEED_GEOMETRY] = {CAPABILITY(Geometry)},
    [NEED_SAMPLE_RATE_SHADING] = {CAPABILITY(SampleRateShading)},
    [NEED_INTERPOLATION_FUNCTION] = {CAPABILITY(InterpolationFunction)},
    [NEED_DRAW_PARAMETERS] = {CAPABILITY(DrawParameters), WITH_DRAW_PARAMETERS},
    [NEED_DERIVATIVE_CONTROL] = {CAPABILITY(DerivativeControl)},
    [NEED_SAMPLED_1D] = {CAPABILITY(Sampled1D)},
    [NEED_IMAGE_1D] = {CAPABILITY(Image1D)},
    [NEED_SAMPLED_CUBE_ARRAY] = {CAPABILITY(SampledCubeArray)},
    [NEED_EXTENDED_FORMATS] = {CAPABILITY(StorageImageExtendedFormats)},
    [NEED_READ_WITHOUT_FORMAT] = {CAPABILITY(StorageImageReadWithoutFormat)},
    [NEED_WRITE_WITHOUT_FORMAT] = {CAPABILITY(StorageImageWriteWithoutFormat)},
    [NEED_IMAGE_QUERY] = {CAPABILITY(ImageQuery)},
    [NEED_SUBGROUP] = {CAPABILITY(GroupNonUniform)},
    [NEED_SUBGROUP_VOTE] = {CAPABILITY(GroupNonUniformVote)},
    [NEED_SUBGROUP_ARITHMETIC] = {CAPABILITY(GroupNonUniformArithmetic)},
    [NEED_SUBGROUP_BALLOT] = {CAPABILITY(GroupNonUniformBallot)},
    [NEED_SUBGROUP_SHUFFLE] = {CAPABILITY(GroupNonUniformShuffle)},
    [NEED_SUBGROUP_SHUFFLE_RELATIVE] = {CAPABILITY(GroupNonUniformShuffleRelative)},
    [NEED_SUBGROUP_QUAD] = {CAPABILITY(GroupNonUniformQuad)},
    [NEED_DEMOTE] = {CAPABILITY(DemoteToHelperInvocation), WITH_DEMOTE},
    [NEED_DOT_PRODUCT] = {CAPABILITY(DotProduct), WITH_DOT_PRODUCT},
    [NEED_PACKED_DOT_PRODUCT] = {CAPABILITY(DotProductInput4x8BitPacked), WITH_DOT_PRODUCT},
    [NEED_MEMORY_MODEL] = {CAPABILITY(VulkanMemoryModel), WITH_MEMORY_MODEL},
};

#undef CAPABILITY

const char *spirv_capability_name(uint32_t capability) {
  uint32_t need = 0;
  while (needed_capabilities[need].capability != capability) need++;
  return needed_capabilities[need].name;
}

// An instruction whose operands are `id`, unless that is 0, and a string.
static void put_named(Spirv *s, Section *head, SpvOp op, Id id, const char *name) {
  if (id) spv_push(s, id);
  spv_push_string(s, name);
  spv_put(s, head, op, spv_pop(s, 0));
}

void spv_declare_needs(Spirv *s, Section *head) {
  uint32_t extensions = 0;
  for (uint32_t need = 0; s->needs >> need; need++) {
    if (!spv_uses(s, need)) continue;
    spv_put(s, head, SpvOpCapability, WORDS(needed_capabilities[need].capability));
    extensions |= 1U << needed_capabilities[need].extension;
  }
  for (uint32_t i = 0; extensions >> i; i++)
    if (extensions >> i & 1 && s->version < spirv_extensions[i].core_version)
      put_named(s, head, SpvOpExtension, 0, spirv_extensions[i].name);
  if (s->glsl) put_named(s, head, SpvOpExtInstImport, s->glsl, "GLSL.std.450");
  SpvMemoryModel model =
      spv_uses(s, NEED_MEMORY_MODEL) ? SpvMemoryModelVulkan : SpvMemoryModelGLSL450;
  spv_put(s, head, SpvOpMemoryModel, WORDS(SpvAddressingModelLogical, model));
}
