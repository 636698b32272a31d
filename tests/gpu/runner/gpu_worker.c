// Runs job.py's jobs. A job is a series of steps, each a verb and its fields, and its reply has a
// field for each "read".

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/gpu/runner/gpu.h"
#include "tests/runner/wire.h"

enum { SKIP_STATUS = 77 };

static Gpu *gpu;

static void make_buffer(void) {
  uint32_t size = wire_read_u32();
  Field data = wire_read();
  gpu_buffer(gpu, size, data.data, data.size);
}

static void make_texture(void) {
  GpuTexture texture;
  wire_read_into(&texture, sizeof texture);
  Field data = wire_read();
  gpu_texture(gpu, &texture, data.data, data.size);
}

static void make_sampler(void) {
  GpuSampler sampler;
  wire_read_into(&sampler, sizeof sampler);
  gpu_sampler(gpu, &sampler);
}

static GpuShader read_shader(void) {
  Field code = wire_read();
  Field bindings = wire_read();
  Field constants = wire_read();
  Field push = wire_read();
  return (GpuShader){code.data,      code.size / sizeof(uint32_t),
                     bindings.data,  bindings.size / sizeof(GpuBinding),
                     constants.data, constants.size / sizeof(GpuConstant),
                     push.data,      push.size};
}

static void dispatch(void) {
  GpuShader shader = read_shader();
  const char *entry_point = wire_read_text();
  uint32_t workgroups[3];
  wire_read_into(workgroups, sizeof workgroups);
  gpu_dispatch(gpu, &shader, entry_point, workgroups);
}

static void draw(void) {
  GpuShader shader = read_shader();
  const char *vertex = wire_read_text();
  const char *fragment = wire_read_text();
  GpuDraw state;
  wire_read_into(&state, sizeof state);
  gpu_draw(gpu, &shader, vertex, fragment, &state);
}

static void read_back(void) {
  size_t size;
  const void *data = gpu_read(gpu, wire_read_u32(), &size);
  wire_write(data, size);
}

static void run_step(const char *verb) {
  static const struct {
    const char *verb;
    void (*run)(void);
  } steps[] = {{"buffer", make_buffer},
               {"texture", make_texture},
               {"sampler", make_sampler},
               {"dispatch", dispatch},
               {"draw", draw},
               {"read", read_back}};
  for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
    if (strcmp(verb, steps[i].verb) == 0) {
      steps[i].run();
      return;
    }
  }
  wire_fail("unknown step", verb);
}

static void answer(void) {
  while (wire_has_field()) run_step(wire_read_text());
  gpu_reset(gpu);
}

int main(void) {
  gpu = gpu_open();
  if (!gpu) {
    fputs("there is no lavapipe with Vulkan 1.3, nor a device that WOAD_DEVICE names\n", stderr);
    return SKIP_STATUS;
  }
  wire_serve(answer, 300);
  gpu_close(gpu);
  return EXIT_SUCCESS;
}
