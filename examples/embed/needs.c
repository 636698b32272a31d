#include "needs.h"

#include <string.h>

#include "gpu.h"

woad_device describe_device(VkPhysicalDevice physical) {
  VkPhysicalDeviceDriverProperties driver = {
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
  VkPhysicalDeviceProperties2 all = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                     .pNext = &driver};
  vkGetPhysicalDeviceProperties2(physical, &all);
  return (woad_device){.vendor_id = all.properties.vendorID,
                       .device_id = all.properties.deviceID,
                       .driver_id = driver.driverID,
                       .driver_version = all.properties.driverVersion};
}

// A feature's name is that of its member in one of Vulkan's structs.
static VkBool32 *find_feature(Features *features, const char *name) {
  if (strcmp(name, "storageBuffer16BitAccess") == 0) return &features->v11.storageBuffer16BitAccess;
  if (strcmp(name, "shaderFloat16") == 0) return &features->v12.shaderFloat16;
  if (strcmp(name, "uniformBufferStandardLayout") == 0)
    return &features->v12.uniformBufferStandardLayout;
  fail("the shader requires something that this host does not offer");
}

void choose_features(Features *features, const woad_entry_point *entry) {
  *features = (Features){
      .core = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, .pNext = &features->v11},
      .v11 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
              .pNext = &features->v12},
      .v12 = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES}};
  const woad_requirement *requirement;
  for (size_t i = 0; (requirement = woad_entry_point_requirement(entry, i)); i++)
    *find_feature(features, requirement->name) = VK_TRUE;
}
