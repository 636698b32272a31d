// What the host and woad tell each other about the device.

#ifndef EMBED_NEEDS_H
#define EMBED_NEEDS_H

#include <vulkan/vulkan.h>
#include <woad.h>

// From this, woad picks the workarounds that the driver needs.
woad_device describe_device(VkPhysicalDevice physical);

typedef struct Features {
  VkPhysicalDeviceFeatures2 core;  // the head of a chain through the others
  VkPhysicalDeviceVulkan11Features v11;
  VkPhysicalDeviceVulkan12Features v12;
} Features;

// Turns on the features that a compiled entry point requires, and no others.
void choose_features(Features *features, const woad_entry_point *entry);

#endif
