// What dispatches and draws have in common: the shader, its descriptors and its constants.

#include "tests/gpu/runner/device.h"

static void create_set_layout(Gpu *gpu, Pass *pass, uint32_t set) {
  VkDescriptorSetLayoutBinding entries[MAX_BINDINGS];
  VkDescriptorSetLayoutCreateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                          .pBindings = entries};
  for (size_t i = 0; i < pass->shader->binding_count; i++) {
    const GpuBinding *binding = &pass->shader->bindings[i];
    if (binding->set != set) continue;
    entries[info.bindingCount++] = (VkDescriptorSetLayoutBinding){
        binding->binding, binding->descriptor_type, 1,
        VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT};
  }
  CHECK(vkCreateDescriptorSetLayout(gpu->device, &info, NULL, &pass->set_layouts[set]));
}

static void create_layout(Gpu *gpu, Pass *pass) {
  const GpuShader *shader = pass->shader;
  for (size_t i = 0; i < shader->binding_count; i++) {
    uint32_t set = shader->bindings[i].set;
    gpu_require(set < MAX_SETS, "using so many descriptor sets");
    while (pass->set_count <= set) create_set_layout(gpu, pass, pass->set_count++);
  }
  VkPushConstantRange range = {VK_SHADER_STAGE_ALL, 0, (uint32_t)shader->push_constant_size};
  VkPipelineLayoutCreateInfo info = {
      VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = pass->set_count,
      .pSetLayouts = pass->set_layouts, .pushConstantRangeCount = range.size != 0,
      .pPushConstantRanges = &range};
  CHECK(vkCreatePipelineLayout(gpu->device, &info, NULL, &pass->layout));
}

static void write_descriptor(Gpu *gpu, const Pass *pass, const GpuBinding *binding) {
  const Resource *resource = &gpu->resources[binding->resource];
  VkSampler sampler =
      binding->sampler ? gpu->resources[binding->sampler].sampler : resource->sampler;
  VkDescriptorImageInfo image = {sampler, resource->view, VK_IMAGE_LAYOUT_GENERAL};
  VkDescriptorBufferInfo buffer = {resource->buffer, binding->offset,
                                   binding->size ? binding->size : VK_WHOLE_SIZE};
  VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                .dstSet = pass->sets[binding->set],
                                .dstBinding = binding->binding,
                                .descriptorCount = 1,
                                .descriptorType = binding->descriptor_type,
                                .pImageInfo = &image,
                                .pBufferInfo = &buffer};
  vkUpdateDescriptorSets(gpu->device, 1, &write, 0, NULL);
}

static void create_sets(Gpu *gpu, Pass *pass) {
  const GpuShader *shader = pass->shader;
  VkDescriptorPoolSize sizes[MAX_BINDINGS];
  for (size_t i = 0; i < shader->binding_count; i++) {
    sizes[i] = (VkDescriptorPoolSize){shader->bindings[i].descriptor_type, 1};
  }
  VkDescriptorPoolCreateInfo pool = {
      VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = pass->set_count,
      .poolSizeCount = (uint32_t)shader->binding_count, .pPoolSizes = sizes};
  CHECK(vkCreateDescriptorPool(gpu->device, &pool, NULL, &pass->pool));
  VkDescriptorSetAllocateInfo info = {
      VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, .descriptorPool = pass->pool,
      .descriptorSetCount = pass->set_count, .pSetLayouts = pass->set_layouts};
  CHECK(vkAllocateDescriptorSets(gpu->device, &info, pass->sets));
  for (size_t i = 0; i < shader->binding_count; i++) {
    write_descriptor(gpu, pass, &shader->bindings[i]);
  }
}

static void specialize(Pass *pass) {
  const GpuShader *shader = pass->shader;
  for (size_t i = 0; i < shader->constant_count; i++) {
    uint32_t offset = (uint32_t)(i * sizeof(GpuConstant) + offsetof(GpuConstant, bits));
    pass->constants[i] =
        (VkSpecializationMapEntry){shader->constants[i].id, offset, shader->constants[i].size};
  }
  pass->specialization =
      (VkSpecializationInfo){(uint32_t)shader->constant_count, pass->constants,
                             shader->constant_count * sizeof(GpuConstant), shader->constants};
}

static VkShaderModule create_module(Gpu *gpu, const uint32_t *words, size_t count) {
  VkShaderModuleCreateInfo info = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                   .codeSize = count * sizeof *words, .pCode = words};
  VkShaderModule module = VK_NULL_HANDLE;
  if (count) CHECK(vkCreateShaderModule(gpu->device, &info, NULL, &module));
  return module;
}

bool pass_prepare(Gpu *gpu, const GpuShader *shader, Pass *pass) {
  gpu_require(shader->binding_count <= MAX_BINDINGS, "using so many bindings");
  gpu_require(shader->constant_count <= MAX_CONSTANTS, "using so many constants");
  need_for_shader(gpu, shader);
  if (gpu->lack) return false;
  *pass = (Pass){.shader = shader};
  pass->module = create_module(gpu, shader->words, shader->word_count);
  pass->fragment_module = create_module(gpu, shader->fragment_words, shader->fragment_word_count);
  specialize(pass);
  create_layout(gpu, pass);
  if (pass->set_count) create_sets(gpu, pass);
  return true;
}

VkPipelineShaderStageCreateInfo pass_stage(const Pass *pass, VkShaderStageFlagBits stage,
                                           const char *entry_point) {
  bool has_own = stage == VK_SHADER_STAGE_FRAGMENT_BIT && pass->fragment_module;
  return (VkPipelineShaderStageCreateInfo){
      VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = stage,
      .module = has_own ? pass->fragment_module : pass->module, .pName = entry_point,
      .pSpecializationInfo = &pass->specialization};
}

VkCommandBuffer pass_begin(Gpu *gpu, const Pass *pass, VkPipelineBindPoint point) {
  VkCommandBuffer commands = gpu_begin(gpu);
  vkCmdBindPipeline(commands, point, pass->pipeline);
  if (pass->set_count) {
    vkCmdBindDescriptorSets(commands, point, pass->layout, 0, pass->set_count, pass->sets, 0, NULL);
  }
  if (pass->shader->push_constant_size) {
    vkCmdPushConstants(commands, pass->layout, VK_SHADER_STAGE_ALL, 0,
                       (uint32_t)pass->shader->push_constant_size, pass->shader->push_constants);
  }
  return commands;
}

void pass_finish(Gpu *gpu, Pass *pass) {
  gpu_finish(gpu);
  vkDestroyPipeline(gpu->device, pass->pipeline, NULL);
  vkDestroyPipelineLayout(gpu->device, pass->layout, NULL);
  vkDestroyDescriptorPool(gpu->device, pass->pool, NULL);
  for (uint32_t set = 0; set < pass->set_count; set++) {
    vkDestroyDescriptorSetLayout(gpu->device, pass->set_layouts[set], NULL);
  }
  vkDestroyShaderModule(gpu->device, pass->module, NULL);
  vkDestroyShaderModule(gpu->device, pass->fragment_module, NULL);
}

void gpu_dispatch(Gpu *gpu, const GpuShader *shader, const char *entry_point,
                  const uint32_t workgroups[3]) {
  Pass pass;
  if (!pass_prepare(gpu, shader, &pass)) return;
  VkComputePipelineCreateInfo info = {
      VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = pass_stage(&pass, VK_SHADER_STAGE_COMPUTE_BIT, entry_point), .layout = pass.layout};
  CHECK(vkCreateComputePipelines(gpu->device, VK_NULL_HANDLE, 1, &info, NULL, &pass.pipeline));
  VkCommandBuffer commands = pass_begin(gpu, &pass, VK_PIPELINE_BIND_POINT_COMPUTE);
  vkCmdDispatch(commands, workgroups[0], workgroups[1], workgroups[2]);
  pass_finish(gpu, &pass);
}
