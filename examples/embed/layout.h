// WebGPU's `layout: "auto"` for a compute pipeline: Vulkan's layouts, from reflection alone.

#ifndef EMBED_LAYOUT_H
#define EMBED_LAYOUT_H

#include <vulkan/vulkan.h>
#include <woad.h>

// This host's limits.
enum { MAX_SETS = 4, MAX_BINDINGS = 32, MAX_IMMEDIATE_BYTES = 128 };

typedef struct Layout {
  VkPipelineLayout pipeline;
  uint32_t set_count;
  VkDescriptorSetLayout set_layouts[MAX_SETS];
  VkDescriptorPool pool;
  VkDescriptorSet sets[MAX_SETS];  // one of each layout
} Layout;

Layout layout_create(VkDevice device, const woad_entry_point *entry);
void layout_destroy(VkDevice device, const Layout *layout);

void layout_bind_buffer(VkDevice device, const Layout *layout, const woad_binding *binding,
                        VkBuffer buffer);

#endif
