// The least that a host can be. It is C99 and C++ at once, and prints woad's version.

#include <stdio.h>
#include <string.h>
#include <woad.h>

int main(void) {
  const char *source = "@compute @workgroup_size(u32(sqrt(4.0))) fn main() {}";
  woad_module *module = woad_module_create(source, strlen(source), NULL);
  static woad_compile_options options;  // zero, and so is its size
  options.device_families = WOAD_DEVICE_ANY;
  woad_result *result = woad_compile(module, &options);
  const uint32_t *words = woad_result_spirv(result, NULL);
  bool is_spirv = words && words[0] == 0x07230203;
  woad_result_destroy(result);
  woad_module_destroy(module);
  puts(woad_version());
  return is_spirv && strcmp(woad_version(), WOAD_VERSION) == 0 ? 0 : 1;
}
