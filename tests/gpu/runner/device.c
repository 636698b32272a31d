// Opening a device, and running commands on it.

#include "tests/gpu/runner/device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void gpu_require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "the Vulkan runner failed at: %s\n", what);
  _exit(EXIT_FAILURE);
}

static VkPhysicalDevice choose_device(VkInstance instance) {
  const char *wanted = getenv("WOAD_DEVICE");
  VkPhysicalDevice devices[16];
  uint32_t count = 16;
  if (vkEnumeratePhysicalDevices(instance, &count, devices) < 0) return VK_NULL_HANDLE;
  for (uint32_t i = 0; i < count; i++) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(devices[i], &properties);
    bool has_name = strstr(properties.deviceName, wanted ? wanted : "llvmpipe");
    if (has_name && properties.apiVersion >= VK_API_VERSION_1_3) return devices[i];
  }
  return VK_NULL_HANDLE;
}

static uint32_t choose_queue_family(VkPhysicalDevice physical) {
  const VkQueueFlags wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
  VkQueueFamilyProperties families[16];
  uint32_t count = 16;
  vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
  uint32_t family = 0;
  while (family < count && (families[family].queueFlags & wanted) != wanted) family++;
  gpu_require(family < count, "finding a queue that draws");
  return family;
}

// With every core feature that it has, except those that would do the compiler's work.
static void create_device(Gpu *gpu, uint32_t family) {
  VkPhysicalDeviceVulkan13Features v13 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
  VkPhysicalDeviceVulkan12Features v12 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                                          &v13};
  VkPhysicalDeviceVulkan11Features v11 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
                                          &v12};
  VkPhysicalDeviceFeatures2 features = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &v11};
  vkGetPhysicalDeviceFeatures2(gpu->physical, &features);
  features.features.robustBufferAccess = VK_FALSE;
  v13.robustImageAccess = VK_FALSE;

  VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                   .queueFamilyIndex = family, .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, &features,
                             .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
  CHECK(vkCreateDevice(gpu->physical, &info, NULL, &gpu->device));
  vkGetDeviceQueue(gpu->device, family, 0, &gpu->queue);
}

static void create_commands(Gpu *gpu, uint32_t family) {
  VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                  .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                  .queueFamilyIndex = family};
  CHECK(vkCreateCommandPool(gpu->device, &pool, NULL, &gpu->command_pool));
  VkCommandBufferAllocateInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                      .commandPool = gpu->command_pool, .commandBufferCount = 1};
  CHECK(vkAllocateCommandBuffers(gpu->device, &info, &gpu->commands));
}

Gpu *gpu_open(void) {
  // Each of lavapipe's threads has its own workgroup memory. With just one, a dispatch is sure to
  // find there what the last one left.
  setenv("LP_NUM_THREADS", "1", false);
  VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                   .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                               .pApplicationInfo = &application};
  VkInstance instance;
  if (vkCreateInstance(&info, NULL, &instance) != VK_SUCCESS) return NULL;
  VkPhysicalDevice physical = choose_device(instance);
  Gpu *gpu = physical ? malloc(sizeof *gpu) : NULL;
  if (!gpu) {
    vkDestroyInstance(instance, NULL);
    return NULL;
  }
  *gpu = (Gpu){.instance = instance, .physical = physical};
  uint32_t family = choose_queue_family(physical);
  create_device(gpu, family);
  create_commands(gpu, family);
  return gpu;
}

void gpu_close(Gpu *gpu) {
  gpu_reset(gpu);
  vkDestroyCommandPool(gpu->device, gpu->command_pool, NULL);
  vkDestroyDevice(gpu->device, NULL);
  vkDestroyInstance(gpu->instance, NULL);
  free(gpu);
}

VkCommandBuffer gpu_begin(Gpu *gpu) {
  VkCommandBufferBeginInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  CHECK(vkBeginCommandBuffer(gpu->commands, &info));
  return gpu->commands;
}

void gpu_finish(Gpu *gpu) {
  VkMemoryBarrier barrier = {
      VK_STRUCTURE_TYPE_MEMORY_BARRIER, .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
      .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
  vkCmdPipelineBarrier(gpu->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                       VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                       &barrier, 0, NULL, 0, NULL);
  CHECK(vkEndCommandBuffer(gpu->commands));
  VkSubmitInfo submit = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1,
                         .pCommandBuffers = &gpu->commands};
  CHECK(vkQueueSubmit(gpu->queue, 1, &submit, VK_NULL_HANDLE));
  CHECK(vkQueueWaitIdle(gpu->queue));
}
