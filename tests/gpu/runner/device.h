// What the runner's files share.

#ifndef WOAD_TESTS_GPU_RUNNER_DEVICE_H
#define WOAD_TESTS_GPU_RUNNER_DEVICE_H

#include <stdbool.h>
#include <vulkan/vulkan.h>

#include "tests/gpu/runner/gpu.h"

enum { MAX_RESOURCES = 256, MAX_SETS = 8, MAX_BINDINGS = 128, MAX_CONSTANTS = 64 };

typedef struct Resource {
  VkDeviceMemory memory;
  VkBuffer buffer;
  void *mapped;
  size_t size;
  VkImage image;
  VkImageView view;
  GpuTexture texture;
  VkSampler sampler;
} Resource;

struct Gpu {
  VkInstance instance;
  VkPhysicalDevice physical;
  VkDevice device;
  VkQueue queue;
  VkCommandPool command_pool;
  VkCommandBuffer commands;
  Resource resources[MAX_RESOURCES];  // the first stays zero
  uint32_t resource_count;
  Resource staging;   // the buffer that texels last passed through
  Resource resolved;  // the texture that samples were last averaged into
};

void gpu_require(bool holds, const char *what);
#define CHECK(call) gpu_require((call) == VK_SUCCESS, #call)

// Starts a command buffer, which gpu_finish runs.
VkCommandBuffer gpu_begin(Gpu *gpu);
void gpu_finish(Gpu *gpu);

// The objects that one dispatch or draw needs.
typedef struct Pass {
  const GpuShader *shader;
  VkShaderModule module;
  VkSpecializationMapEntry constants[MAX_CONSTANTS];
  VkSpecializationInfo specialization;
  uint32_t set_count;
  VkDescriptorSetLayout set_layouts[MAX_SETS];
  VkDescriptorPool pool;
  VkDescriptorSet sets[MAX_SETS];
  VkPipelineLayout layout;
  VkPipeline pipeline;  // made by the caller, between pass_prepare and pass_begin
} Pass;

void pass_prepare(Gpu *gpu, const GpuShader *shader, Pass *pass);
VkPipelineShaderStageCreateInfo pass_stage(const Pass *pass, VkShaderStageFlagBits stage,
                                           const char *entry_point);
// Starts a command buffer with the pipeline and its inputs bound.
VkCommandBuffer pass_begin(Gpu *gpu, const Pass *pass, VkPipelineBindPoint point);
// Runs it, and destroys the pass.
void pass_finish(Gpu *gpu, Pass *pass);

#endif
