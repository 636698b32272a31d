// Opening a device, and running commands on it.

#include "tests/gpu/runner/device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define INSTANCE_FUNCTION(name) ((PFN_##name)vkGetInstanceProcAddr(gpu->instance, #name))

void gpu_require(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "the Vulkan runner failed at: %s\n", what);
  _exit(EXIT_FAILURE);
}

static VkBool32 VKAPI_CALL keep_message(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                        VkDebugUtilsMessageTypeFlagsEXT types,
                                        const VkDebugUtilsMessengerCallbackDataEXT *data,
                                        void *user) {
  (void)severity;
  (void)types;
  Gpu *gpu = user;
  char *end = gpu->messages + gpu->message_length;
  snprintf(end, sizeof gpu->messages - gpu->message_length, "%s\n", data->pMessage);
  gpu->message_length += strlen(end);
  return VK_FALSE;
}

const char *gpu_take_messages(Gpu *gpu) {
  gpu->messages[gpu->message_length] = '\0';
  gpu->message_length = 0;
  return gpu->messages;
}

static void listen_to_layers(Gpu *gpu) {
  VkDebugUtilsMessengerCreateInfoEXT info = {
      VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
      .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                         VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
      .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
      .pfnUserCallback = keep_message, .pUserData = gpu};
  CHECK(INSTANCE_FUNCTION(vkCreateDebugUtilsMessengerEXT)(gpu->instance, &info, NULL,
                                                          &gpu->messenger));
}

static bool create_instance(Gpu *gpu, bool validates) {
  const char *layer = "VK_LAYER_KHRONOS_validation", *extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  // With its cache, the layer would pass a shader that another device had accepted.
  VkValidationFeatureDisableEXT cache = VK_VALIDATION_FEATURE_DISABLE_SHADER_VALIDATION_CACHE_EXT;
  VkValidationFeatureEnableEXT races = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
  VkValidationFeaturesEXT checks = {
      VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT, NULL, 1, &races, 1, &cache};
  VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                   .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo info = {
      VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, validates ? &checks : NULL,
      .pApplicationInfo = &application,       .enabledLayerCount = validates,
      .ppEnabledLayerNames = &layer,          .enabledExtensionCount = validates,
      .ppEnabledExtensionNames = &extension};
  if (vkCreateInstance(&info, NULL, &gpu->instance) != VK_SUCCESS) return false;
  if (validates) listen_to_layers(gpu);
  return true;
}

static void destroy_instance(Gpu *gpu) {
  if (gpu->messenger) {
    INSTANCE_FUNCTION(vkDestroyDebugUtilsMessengerEXT)(gpu->instance, gpu->messenger, NULL);
  }
  vkDestroyInstance(gpu->instance, NULL);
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

static void read_properties(Gpu *gpu) {
  VkPhysicalDeviceSubgroupProperties subgroups = {
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES};
  VkPhysicalDeviceProperties2 properties = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                            &subgroups};
  vkGetPhysicalDeviceProperties2(gpu->physical, &properties);
  gpu->limits = properties.properties.limits;
  gpu->subgroup_operations = subgroups.supportedOperations;
}

static void read_features(Gpu *gpu) {
  Features *f = &gpu->features;
  *f = (Features){.v11 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, &f->v12},
                  .v12 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &f->v13},
                  .v13 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, &f->robustness2},
                  .robustness2 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_EXT}};
  VkPhysicalDeviceFeatures2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &f->v11};
  vkGetPhysicalDeviceFeatures2(gpu->physical, &all);
  f->core = all.features;
}

static void keep_if_wanted(Gpu *gpu, VkBool32 *feature, bool is_wanted, const char *name) {
  if (is_wanted) gpu_need(gpu, *feature, name);
  *feature = *feature && is_wanted;
}

// These features would do the compiler's work, so they are off unless a test asks for them.
static void choose_robustness(Gpu *gpu, uint32_t options) {
#define KEEP(group, name, bits) \
  keep_if_wanted(gpu, &gpu->features.group.name, options &(bits), #name)
  KEEP(core, robustBufferAccess, GPU_ROBUST_BUFFER_ACCESS | GPU_ROBUST_BUFFER_ACCESS_2);
  KEEP(v13, robustImageAccess, GPU_ROBUST_IMAGE_ACCESS);
  KEEP(robustness2, robustBufferAccess2, GPU_ROBUST_BUFFER_ACCESS_2);
  KEEP(robustness2, robustImageAccess2, GPU_ROBUST_IMAGE_ACCESS_2);
  gpu->lacking_option = gpu->lack;
}

static void create_device(Gpu *gpu, uint32_t family) {
  Features *f = &gpu->features;
  const char *extension = VK_EXT_ROBUSTNESS_2_EXTENSION_NAME;
  bool has_extension = f->robustness2.robustBufferAccess2 || f->robustness2.robustImageAccess2;
  if (!has_extension) f->v13.pNext = NULL;
  VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                   .queueFamilyIndex = family, .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                             &f->v11,
                             .queueCreateInfoCount = 1,
                             .pQueueCreateInfos = &queue,
                             .enabledExtensionCount = has_extension,
                             .ppEnabledExtensionNames = &extension,
                             .pEnabledFeatures = &f->core};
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

Gpu *gpu_open_with(uint32_t options) {
  driver_select();
  Gpu *gpu = calloc(1, sizeof *gpu);
  gpu_require(gpu, "allocating");
  if (create_instance(gpu, options & GPU_VALIDATION_LAYERS)) {
    gpu->physical = driver_find_device(gpu->instance);
  }
  if (!gpu->physical) {
    destroy_instance(gpu);
    free(gpu);
    return NULL;
  }
  read_properties(gpu);
  read_features(gpu);
  choose_robustness(gpu, options);
  uint32_t family = choose_queue_family(gpu->physical);
  create_device(gpu, family);
  create_commands(gpu, family);
  return gpu;
}

Gpu *gpu_open(void) { return gpu_open_with(0); }

void gpu_close(Gpu *gpu) {
  gpu_reset(gpu);
  vkDestroyCommandPool(gpu->device, gpu->command_pool, NULL);
  vkDestroyDevice(gpu->device, NULL);
  destroy_instance(gpu);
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
