#include "gpu.h"

#include <stdio.h>
#include <stdlib.h>

void fail(const char *complaint) {
  fprintf(stderr, "embed: %s\n", complaint);
  exit(EXIT_FAILURE);
}

static uint32_t find_compute_family(VkPhysicalDevice physical) {
  VkQueueFamilyProperties families[16];
  uint32_t count = 16, family = 0;
  vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
  while (family < count && !(families[family].queueFlags & VK_QUEUE_COMPUTE_BIT)) family++;
  require(family < count, "the device has no compute queue");
  return family;
}

void gpu_create_device(Gpu *gpu, const VkPhysicalDeviceFeatures2 *features) {
  uint32_t family = find_compute_family(gpu->physical);
  VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                   .queueFamilyIndex = family,
                                   .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo device = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue};
  CHECK(vkCreateDevice(gpu->physical, &device, NULL, &gpu->device));
  vkGetDeviceQueue(gpu->device, family, 0, &gpu->queue);
  VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                  .queueFamilyIndex = family};
  CHECK(vkCreateCommandPool(gpu->device, &pool, NULL, &gpu->command_pool));
}

Gpu gpu_open(void) {
  Gpu gpu = {0};
  VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                   .apiVersion = VK_API_VERSION_1_2};
  VkInstanceCreateInfo instance = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                   .pApplicationInfo = &application};
  CHECK(vkCreateInstance(&instance, NULL, &gpu.instance));
  uint32_t count = 1;
  CHECK(vkEnumeratePhysicalDevices(gpu.instance, &count, &gpu.physical));
  require(count == 1, "there is no Vulkan device");
  return gpu;
}

void gpu_close(const Gpu *gpu) {
  vkDestroyCommandPool(gpu->device, gpu->command_pool, NULL);
  vkDestroyDevice(gpu->device, NULL);
  vkDestroyInstance(gpu->instance, NULL);
}

// Vulkan promises one for every buffer.
static uint32_t find_coherent_memory(const Gpu *gpu, uint32_t allowed) {
  VkPhysicalDeviceMemoryProperties memory;
  vkGetPhysicalDeviceMemoryProperties(gpu->physical, &memory);
  uint32_t type = 0;
  while (!(allowed >> type & 1) ||
         !(memory.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT))
    type++;
  return type;
}

Buffer buffer_create(const Gpu *gpu, VkDeviceSize size) {
  Buffer buffer;
  VkBufferCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
      .size = size,
      .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
  CHECK(vkCreateBuffer(gpu->device, &info, NULL, &buffer.handle));
  VkMemoryRequirements needs;
  vkGetBufferMemoryRequirements(gpu->device, buffer.handle, &needs);
  VkMemoryAllocateInfo memory = {
      .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
      .allocationSize = needs.size,
      .memoryTypeIndex = find_coherent_memory(gpu, needs.memoryTypeBits)};
  CHECK(vkAllocateMemory(gpu->device, &memory, NULL, &buffer.memory));
  CHECK(vkBindBufferMemory(gpu->device, buffer.handle, buffer.memory, 0));
  CHECK(vkMapMemory(gpu->device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &buffer.bytes));
  return buffer;
}

void buffer_destroy(const Gpu *gpu, const Buffer *buffer) {
  vkDestroyBuffer(gpu->device, buffer->handle, NULL);
  vkFreeMemory(gpu->device, buffer->memory, NULL);
}

VkCommandBuffer commands_begin(const Gpu *gpu) {
  VkCommandBuffer commands;
  VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                      .commandPool = gpu->command_pool,
                                      .commandBufferCount = 1};
  CHECK(vkAllocateCommandBuffers(gpu->device, &info, &commands));
  VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  CHECK(vkBeginCommandBuffer(commands, &begin));
  return commands;
}

void commands_finish(const Gpu *gpu, VkCommandBuffer commands) {
  VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                             .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                             .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT,
                       0, 1, &barrier, 0, NULL, 0, NULL);
  CHECK(vkEndCommandBuffer(commands));
  VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                         .commandBufferCount = 1,
                         .pCommandBuffers = &commands};
  CHECK(vkQueueSubmit(gpu->queue, 1, &submit, VK_NULL_HANDLE));
  CHECK(vkQueueWaitIdle(gpu->queue));
  vkFreeCommandBuffers(gpu->device, gpu->command_pool, 1, &commands);
}
