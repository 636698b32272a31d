// Runs a trial's SPIR-V on the Vulkan device that tests/gpu/runner/ opens.

#include <string.h>

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/generator/job.h"
#include "tests/gpu/runner/gpu.h"
#include "woad.h"

enum { UNIFORM_DESCRIPTOR = 6, STORAGE_DESCRIPTOR = 7 };

// A driver's compiler takes nearly all of the time.
enum { SMALL_PROGRAM_BYTES = 900 };

// Lavapipe 22 leaks a little for some pipelines. LeakSanitizer looks for a function of this name.
const char *__lsan_default_suppressions(void);  // NOLINT(bugprone-reserved-identifier)
const char *__lsan_default_suppressions(void) { return "leak:libvulkan_lvp.so"; }

static Gpu *the_gpu(void) {
  static Gpu *gpu;
  setenv("MESA_SHADER_CACHE_DISABLE", "true", false);  // no program comes twice
  if (!gpu) gpu = gpu_open();
  if (!gpu) finding("cannot run", "there is no such device with Vulkan 1.3");
  return gpu;
}

// Lavapipe gives wrong values from a uniform buffer of 2 bytes.
static size_t bound_size(const Buffer *buffer) {
  return buffer->is_uniform && buffer->size < 4 ? 4 : buffer->size;
}

static bool run_on_vulkan(const Job *job) {
  Gpu *gpu = the_gpu();
  GpuConstant constants[MAX_GLOBALS];
  for (uint32_t i = 0; i < job->constant_count; i++) {
    const Constant *constant = &job->constants[i];
    constants[i] = (GpuConstant){constant->id, constant->size, constant->bits};
  }
  GpuBinding bindings[MAX_GLOBALS];
  for (uint32_t i = 0; i < job->buffer_count; i++) {
    const Buffer *buffer = &job->buffers[i];
    bindings[i] = (GpuBinding){0, buffer->binding,
                               buffer->is_uniform ? UNIFORM_DESCRIPTOR : STORAGE_DESCRIPTOR,
                               gpu_buffer(gpu, bound_size(buffer), buffer->bytes, buffer->size)};
  }
  GpuShader shader = {
      .words = job->words,
      .word_count = job->word_count,
      .bindings = bindings,
      .binding_count = job->buffer_count,
      .constants = constants,
      .constant_count = job->constant_count,
      .push_constants = job->push_constants.bytes,
      .push_constant_size = job->push_constants.size,
  };
  gpu_dispatch(gpu, &shader, "main", (uint32_t[]){2, 1, 1});
  bool has_run = !gpu_lack(gpu);
  for (uint32_t i = 0; has_run && i < job->buffer_count; i++)
    memcpy(job->buffers[i].bytes, gpu_read(gpu, bindings[i].resource, &(size_t){0}),
           job->buffers[i].size);
  gpu_reset(gpu);
  return has_run;
}

// Under the Vulkan memory model, lavapipe 22 can skip the stores that follow a loop that only some
// invocations run. It can also end a loop after one pass, if that has a `break` as well as a
// `break if` that compares with a constant. The loop guard hides some such loops.
const Driver *linked_driver(void) {
  static Driver driver = {
      .limits = {.program_bytes = SMALL_PROGRAM_BYTES,
                 .unusable_features = WOAD_FEATURE_VULKAN_MEMORY_MODEL,
                 .needed_guards = WOAD_GUARD_LOOP_BOUNDS},
      .run = run_on_vulkan,
  };
  const char *name = getenv("WOAD_DRIVER");
  driver.limits.has_f16 = !name || strcmp(name, "swiftshader") != 0;
  return &driver;
}
