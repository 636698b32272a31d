#include "layout.h"

#include "gpu.h"

static VkDescriptorType descriptor_type(const woad_binding *binding) {
  switch (binding->kind) {
    case WOAD_BINDING_UNIFORM_BUFFER: return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    case WOAD_BINDING_STORAGE_BUFFER: return VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    case WOAD_BINDING_SAMPLER: return VK_DESCRIPTOR_TYPE_SAMPLER;
    case WOAD_BINDING_STORAGE_TEXTURE: return VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    case WOAD_BINDING_TEXTURE: return VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    default: fail("this host has no external textures");
  }
}

// A binding's `slot` is its place in the SPIR-V. Its `group` and `binding` are the shader's own.
static uint32_t count_sets(const woad_entry_point *entry) {
  uint32_t count = 0;
  const woad_binding *binding;
  for (size_t i = 0; (binding = woad_entry_point_binding(entry, i)); i++) {
    require(i < MAX_BINDINGS && binding->slot.set < MAX_SETS, "the shader has too many bindings");
    if (binding->slot.set >= count) count = binding->slot.set + 1;
  }
  return count;
}

// A set that the shader skips gets an empty layout.
static VkDescriptorSetLayout create_set_layout(VkDevice device, const woad_entry_point *entry,
                                               uint32_t set) {
  VkDescriptorSetLayoutBinding bindings[MAX_BINDINGS];
  VkDescriptorSetLayoutCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .pBindings = bindings};
  const woad_binding *binding;
  for (size_t i = 0; (binding = woad_entry_point_binding(entry, i)); i++) {
    if (binding->slot.set != set) continue;
    bindings[info.bindingCount++] =
        (VkDescriptorSetLayoutBinding){.binding = binding->slot.binding,
                                       .descriptorType = descriptor_type(binding),
                                       .descriptorCount = 1,
                                       .stageFlags = VK_SHADER_STAGE_COMPUTE_BIT};
  }
  VkDescriptorSetLayout layout;
  CHECK(vkCreateDescriptorSetLayout(device, &info, NULL, &layout));
  return layout;
}

static void allocate_sets(VkDevice device, const woad_entry_point *entry, Layout *layout) {
  VkDescriptorPoolSize sizes[MAX_BINDINGS];
  VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                     .maxSets = layout->set_count,
                                     .pPoolSizes = sizes};
  const woad_binding *binding;
  while ((binding = woad_entry_point_binding(entry, pool.poolSizeCount)))
    sizes[pool.poolSizeCount++] = (VkDescriptorPoolSize){descriptor_type(binding), 1};
  CHECK(vkCreateDescriptorPool(device, &pool, NULL, &layout->pool));
  VkDescriptorSetAllocateInfo sets = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                      .descriptorPool = layout->pool,
                                      .descriptorSetCount = layout->set_count,
                                      .pSetLayouts = layout->set_layouts};
  CHECK(vkAllocateDescriptorSets(device, &sets, layout->sets));
}

Layout layout_create(VkDevice device, const woad_entry_point *entry) {
  Layout layout = {.set_count = count_sets(entry)};
  for (uint32_t set = 0; set < layout.set_count; set++)
    layout.set_layouts[set] = create_set_layout(device, entry, set);
  if (layout.set_count) allocate_sets(device, entry, &layout);

  // A var<immediate> is the start of the push constants.
  require(entry->push_constant_size <= MAX_IMMEDIATE_BYTES,
          "the shader has too much immediate data");
  VkPushConstantRange range = {VK_SHADER_STAGE_COMPUTE_BIT, 0, entry->push_constant_size};
  VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                     .setLayoutCount = layout.set_count,
                                     .pSetLayouts = layout.set_layouts,
                                     .pushConstantRangeCount = range.size ? 1 : 0,
                                     .pPushConstantRanges = &range};
  CHECK(vkCreatePipelineLayout(device, &info, NULL, &layout.pipeline));
  return layout;
}

void layout_destroy(VkDevice device, const Layout *layout) {
  vkDestroyPipelineLayout(device, layout->pipeline, NULL);
  vkDestroyDescriptorPool(device, layout->pool, NULL);
  for (uint32_t set = 0; set < layout->set_count; set++)
    vkDestroyDescriptorSetLayout(device, layout->set_layouts[set], NULL);
}

void layout_bind_buffer(VkDevice device, const Layout *layout, const woad_binding *binding,
                        VkBuffer buffer) {
  VkDescriptorBufferInfo whole = {buffer, 0, VK_WHOLE_SIZE};
  VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                .dstSet = layout->sets[binding->slot.set],
                                .dstBinding = binding->slot.binding,
                                .descriptorCount = 1,
                                .descriptorType = descriptor_type(binding),
                                .pBufferInfo = &whole};
  vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
}
