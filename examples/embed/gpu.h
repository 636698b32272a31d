// The parts of a Vulkan host that have nothing to do with woad. Any failure ends the program.

#ifndef EMBED_GPU_H
#define EMBED_GPU_H

#include <stdbool.h>
#include <vulkan/vulkan.h>

#define CHECK(call) require((call) >= VK_SUCCESS, #call " failed")

_Noreturn void fail(const char *complaint);

static inline void require(bool holds, const char *complaint) {
  if (!holds) fail(complaint);
}

typedef struct Gpu {
  VkInstance instance;
  VkPhysicalDevice physical;
  VkDevice device;
  VkQueue queue;
  VkCommandPool command_pool;
} Gpu;

typedef struct Buffer {
  VkBuffer handle;
  VkDeviceMemory memory;
  void *bytes;  // mapped and coherent
} Buffer;

// Finds a physical device, whose `device` is made once the features are known.
Gpu gpu_open(void);
void gpu_create_device(Gpu *gpu, const VkPhysicalDeviceFeatures2 *features);
void gpu_close(const Gpu *gpu);

Buffer buffer_create(const Gpu *gpu, VkDeviceSize size);
void buffer_destroy(const Gpu *gpu, const Buffer *buffer);

VkCommandBuffer commands_begin(const Gpu *gpu);
// Runs them, and returns when the host can read what they wrote.
void commands_finish(const Gpu *gpu, VkCommandBuffer commands);

#endif
