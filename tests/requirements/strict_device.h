// A Vulkan device that has only the features and extensions that it is asked for, under the
// validation layers.

#ifndef WOAD_TESTS_REQUIREMENTS_STRICT_DEVICE_H
#define WOAD_TESTS_REQUIREMENTS_STRICT_DEVICE_H

#include <stdint.h>
#include <vulkan/vulkan.h>

// The lists have Vulkan's names, with spaces between them. VK_NULL_HANDLE if the driver lacks a
// feature, or after an error. It lasts until a call asks for another device.
VkDevice strict_device(uint32_t minor_version, const char *features, const char *extensions);
void strict_device_close(void);

// The layers' errors since the last call, one to a line. A call with one never reaches the driver.
const char *strict_device_take_errors(void);

#endif
