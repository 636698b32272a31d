// Gives SPIR-V to wgpu-native, which parses and validates it with naga, on a device that has every
// feature of its adapter.
//
//   SPIR-V  ->  why it is refused, or ""

#include <stdio.h>
#include <stdlib.h>
#include <wgpu.h>

#include "tests/runner/wire.h"

enum { SKIP_STATUS = 77 };

static WGPUAdapter adapter;
static WGPUDevice device;

// wgpu-native calls each of these three before the request returns.
static void take_adapter(WGPURequestAdapterStatus status, WGPUAdapter found, WGPUStringView message,
                         void *first, void *second) {
  (void)status, (void)message, (void)first, (void)second;
  adapter = found;
}

static void take_device(WGPURequestDeviceStatus status, WGPUDevice found, WGPUStringView message,
                        void *first, void *second) {
  (void)status, (void)message, (void)first, (void)second;
  device = found;
}

static void write_error(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message,
                        void *first, void *second) {
  (void)status, (void)first, (void)second;
  wire_write(message.data, type == WGPUErrorType_NoError ? 0 : message.length);
}

static void open_device(void) {
  WGPUInstanceExtras extras = {{.sType = (WGPUSType)WGPUSType_InstanceExtras},
                               .backends = WGPUInstanceBackend_Vulkan};
  WGPUInstance instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){&extras.chain});
  wgpuInstanceRequestAdapter(instance, &(WGPURequestAdapterOptions){.forceFallbackAdapter = true},
                             (WGPURequestAdapterCallbackInfo){.callback = take_adapter});
  if (!adapter) return;
  WGPUSupportedFeatures features;
  wgpuAdapterGetFeatures(adapter, &features);
  WGPULimits limits = {0};
  wgpuAdapterGetLimits(adapter, &limits);
  WGPUDeviceDescriptor descriptor = {.requiredFeatureCount = features.featureCount,
                                     .requiredFeatures = features.features,
                                     .requiredLimits = &limits};
  wgpuAdapterRequestDevice(adapter, &descriptor,
                           (WGPURequestDeviceCallbackInfo){.callback = take_device});
}

static void answer(void) {
  Field code = wire_read();
  WGPUShaderSourceSPIRV source = {
      {.sType = WGPUSType_ShaderSourceSPIRV}, (uint32_t)(code.size / sizeof(uint32_t)), code.data};
  wgpuDevicePushErrorScope(device, WGPUErrorFilter_Validation);
  WGPUShaderModule module =
      wgpuDeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){&source.chain});
  wgpuDevicePopErrorScope(device, (WGPUPopErrorScopeCallbackInfo){.callback = write_error});
  wgpuShaderModuleRelease(module);
}

int main(void) {
  open_device();
  if (!device) {
    fputs("wgpu-native finds no software device for Vulkan\n", stderr);
    return SKIP_STATUS;
  }
  wire_serve(answer, 60);
  return EXIT_SUCCESS;
}
