// What a shader, a texture or a draw needs of the device. To use what a device lacks is undefined
// in Vulkan, so the runner notes the lack and does nothing.

#include <spirv/unified1/spirv.h>

#include "tests/gpu/runner/device.h"

enum { HEADER_WORDS = 5 };

void gpu_need(Gpu *gpu, bool has_it, const char *what) {
  if (!has_it && !gpu->lack) gpu->lack = what;
}

const char *gpu_lack(const Gpu *gpu) { return gpu->lack; }

#define FEATURE(group, name) gpu_need(gpu, gpu->features.group.name, #name)
#define LIMIT(name, wanted) gpu_need(gpu, gpu->limits.name >= (wanted), "a greater " #name)

void gpu_need_lod_bias(Gpu *gpu, float bias) { LIMIT(maxSamplerLodBias, bias); }

static void need_capability(Gpu *gpu, uint32_t capability) {
#define OPERATIONS(kind) gpu_need(gpu, gpu->subgroup_operations &(kind), #kind)
  switch (capability) {
    case SpvCapabilityMatrix:
    case SpvCapabilityShader:
    case SpvCapabilitySampled1D:
    case SpvCapabilityImage1D:
    case SpvCapabilityImageQuery:
    case SpvCapabilityDerivativeControl:
    case SpvCapabilityStorageImageExtendedFormats:
    // From Vulkan 1.3 these two depend on the format, which need_storage_format sees.
    case SpvCapabilityStorageImageReadWithoutFormat:
    case SpvCapabilityStorageImageWriteWithoutFormat: break;
    case SpvCapabilityGeometry: FEATURE(core, geometryShader); break;
    case SpvCapabilityInt16: FEATURE(core, shaderInt16); break;
    case SpvCapabilityInt64: FEATURE(core, shaderInt64); break;
    case SpvCapabilityClipDistance: FEATURE(core, shaderClipDistance); break;
    case SpvCapabilityImageGatherExtended: FEATURE(core, shaderImageGatherExtended); break;
    case SpvCapabilityImageCubeArray:
    case SpvCapabilitySampledCubeArray: FEATURE(core, imageCubeArray); break;
    case SpvCapabilitySampleRateShading:
    case SpvCapabilityInterpolationFunction: FEATURE(core, sampleRateShading); break;
    case SpvCapabilityDrawParameters: FEATURE(v11, shaderDrawParameters); break;
    case SpvCapabilityStorageBuffer16BitAccess: FEATURE(v11, storageBuffer16BitAccess); break;
    case SpvCapabilityUniformAndStorageBuffer16BitAccess:
      FEATURE(v11, uniformAndStorageBuffer16BitAccess);
      break;
    case SpvCapabilityStoragePushConstant16: FEATURE(v11, storagePushConstant16); break;
    case SpvCapabilityStorageInputOutput16: FEATURE(v11, storageInputOutput16); break;
    case SpvCapabilityFloat16: FEATURE(v12, shaderFloat16); break;
    case SpvCapabilityInt64Atomics: FEATURE(v12, shaderBufferInt64Atomics); break;
    case SpvCapabilityVulkanMemoryModel: FEATURE(v12, vulkanMemoryModel); break;
    case SpvCapabilityVulkanMemoryModelDeviceScope:
      FEATURE(v12, vulkanMemoryModelDeviceScope);
      break;
    case SpvCapabilityDemoteToHelperInvocation: FEATURE(v13, shaderDemoteToHelperInvocation); break;
    case SpvCapabilityDotProduct:
    case SpvCapabilityDotProductInputAll:
    case SpvCapabilityDotProductInput4x8BitPacked: FEATURE(v13, shaderIntegerDotProduct); break;
    case SpvCapabilityGroupNonUniform: OPERATIONS(VK_SUBGROUP_FEATURE_BASIC_BIT); break;
    case SpvCapabilityGroupNonUniformVote: OPERATIONS(VK_SUBGROUP_FEATURE_VOTE_BIT); break;
    case SpvCapabilityGroupNonUniformArithmetic:
      OPERATIONS(VK_SUBGROUP_FEATURE_ARITHMETIC_BIT);
      break;
    case SpvCapabilityGroupNonUniformBallot: OPERATIONS(VK_SUBGROUP_FEATURE_BALLOT_BIT); break;
    case SpvCapabilityGroupNonUniformShuffle: OPERATIONS(VK_SUBGROUP_FEATURE_SHUFFLE_BIT); break;
    case SpvCapabilityGroupNonUniformShuffleRelative:
      OPERATIONS(VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT);
      break;
    case SpvCapabilityGroupNonUniformQuad: OPERATIONS(VK_SUBGROUP_FEATURE_QUAD_BIT); break;
    default: gpu_require(false, "a capability that need_capability does not know");
  }
}

static void need_storage_format(Gpu *gpu, const GpuShader *shader, VkFormatFeatureFlags2 wanted,
                                const char *what) {
  for (size_t i = 0; i < shader->binding_count; i++) {
    if (shader->bindings[i].descriptor_type != VK_DESCRIPTOR_TYPE_STORAGE_IMAGE) continue;
    VkFormat format = gpu->resources[shader->bindings[i].resource].texture.format;
    // It is the only one of WGSL's formats that SPIR-V cannot name.
    if (wanted != VK_FORMAT_FEATURE_2_STORAGE_IMAGE_BIT && format != VK_FORMAT_B8G8R8A8_UNORM) {
      continue;
    }
    gpu_need(gpu, format_features(gpu, format) & wanted, what);
  }
}

static void need_for_instruction(Gpu *gpu, const GpuShader *shader, const uint32_t *words) {
  uint32_t opcode = words[0] & SpvOpCodeMask;
  if (opcode == SpvOpExecutionMode && words[2] == SpvExecutionModeLocalSize) {
    LIMIT(maxComputeWorkGroupInvocations, words[3] * words[4] * words[5]);
  }
  if (opcode != SpvOpCapability) return;
  need_capability(gpu, words[1]);
  if (words[1] == SpvCapabilityStorageImageReadWithoutFormat) {
    need_storage_format(gpu, shader, VK_FORMAT_FEATURE_2_STORAGE_READ_WITHOUT_FORMAT_BIT,
                        "reading a storage image without a format");
  } else if (words[1] == SpvCapabilityStorageImageWriteWithoutFormat) {
    need_storage_format(gpu, shader, VK_FORMAT_FEATURE_2_STORAGE_WRITE_WITHOUT_FORMAT_BIT,
                        "writing a storage image without a format");
  }
}

static void need_for_module(Gpu *gpu, const GpuShader *shader, const uint32_t *words,
                            size_t count) {
  for (size_t at = HEADER_WORDS; at < count; at += words[at] >> SpvWordCountShift) {
    need_for_instruction(gpu, shader, words + at);
  }
}

static uint32_t count_descriptors(const GpuShader *shader, VkDescriptorType type) {
  uint32_t count = 0;
  for (size_t i = 0; i < shader->binding_count; i++) {
    count += shader->bindings[i].descriptor_type == type;
  }
  return count;
}

void need_for_shader(Gpu *gpu, const GpuShader *shader) {
  need_for_module(gpu, shader, shader->words, shader->word_count);
  need_for_module(gpu, shader, shader->fragment_words, shader->fragment_word_count);
  need_storage_format(gpu, shader, VK_FORMAT_FEATURE_2_STORAGE_IMAGE_BIT,
                      "a format for storage images");
  for (size_t i = 0; i < shader->binding_count; i++) {
    LIMIT(maxBoundDescriptorSets, shader->bindings[i].set + 1);
  }
  LIMIT(maxPerStageDescriptorUniformBuffers,
        count_descriptors(shader, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER));
  LIMIT(maxPerStageDescriptorStorageBuffers,
        count_descriptors(shader, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER));
  LIMIT(maxPerStageDescriptorStorageImages,
        count_descriptors(shader, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE));
  LIMIT(maxPushConstantsSize, shader->push_constant_size);
}

void need_for_draw(Gpu *gpu, const GpuDraw *draw) {
  if (draw->source_blend_factor >= VK_BLEND_FACTOR_SRC1_COLOR ||
      draw->target_blend_factor >= VK_BLEND_FACTOR_SRC1_COLOR) {
    FEATURE(core, dualSrcBlend);
  }
  if (draw->clamps_depth) FEATURE(core, depthClamp);
}

void need_for_image(Gpu *gpu, const VkImageCreateInfo *info) {
  VkImageFormatProperties properties = {0};
  VkResult result =
      vkGetPhysicalDeviceImageFormatProperties(gpu->physical, info->format, info->imageType,
                                               info->tiling, info->usage, info->flags, &properties);
  gpu_need(gpu, result == VK_SUCCESS, "a texture format");
  gpu_need(gpu, properties.sampleCounts & info->samples, "a sample count");
}

VkFormatFeatureFlags2 format_features(const Gpu *gpu, VkFormat format) {
  VkFormatProperties3 features = {VK_STRUCTURE_TYPE_FORMAT_PROPERTIES_3};
  VkFormatProperties2 properties = {VK_STRUCTURE_TYPE_FORMAT_PROPERTIES_2, &features};
  vkGetPhysicalDeviceFormatProperties2(gpu->physical, format, &properties);
  return features.optimalTilingFeatures;
}
