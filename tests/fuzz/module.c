// Fuzz target: any bytes make a module, with sound diagnostics, reflection and JSON.

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  woad_source source = {NULL, (const char *)data, size};
  woad_module_options options = {.max_memory_bytes = FUZZ_MEMORY_BYTES, .hash_seed = 1};
  woad_module *module = woad_module_create(source.text, source.length, &options);
  require_sound_module(module, &source, 1);
  woad_reflection *reflection = woad_reflection_create(module, NULL);
  woad_module_destroy(module);  // first, since a reflection must not need it
  require_sound_reflection(reflection, &source, 1);
  woad_reflection_destroy(reflection);
  return 0;
}
