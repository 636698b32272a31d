// Runs job.py's jobs. A job is GpuOption bits and a series of steps, each a verb and its fields.
// Its reply has a field for each "read", then what the device lacked and what the layers said.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/gpu/runner/gpu.h"
#include "tests/runner/wire.h"

enum { SKIP_STATUS = 77 };

static Gpu *gpu;

static void open_device(uint32_t options) {
  static uint32_t open_options;
  if (gpu && options == open_options) return;
  if (gpu) gpu_close(gpu);
  gpu = gpu_open_with(options);
  open_options = options;
  if (gpu) return;
  fputs("Vulkan 1.3 is missing for the chosen driver or device, or its validation layers are\n",
        stderr);
  _exit(SKIP_STATUS);
}

static void need_lod_bias(void) { gpu_need_lod_bias(gpu, (float)wire_read_u32()); }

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
  Field fragment = wire_read();
  return (GpuShader){code.data,      code.size / sizeof(uint32_t),
                     bindings.data,  bindings.size / sizeof(GpuBinding),
                     constants.data, constants.size / sizeof(GpuConstant),
                     push.data,      push.size,
                     fragment.data,  fragment.size / sizeof(uint32_t)};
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
               {"lod_bias", need_lod_bias},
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
  open_device(wire_read_u32());
  while (wire_has_field()) run_step(wire_read_text());
  wire_write_text(gpu_lack(gpu) ? gpu_lack(gpu) : "");
  gpu_reset(gpu);
  wire_write_text(gpu_take_messages(gpu));
}

int main(void) {
  wire_serve(answer, 300);
  if (gpu) gpu_close(gpu);
  return EXIT_SUCCESS;
}
