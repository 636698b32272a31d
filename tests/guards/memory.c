// Chooses a run's inputs, and binds them.

#include "tests/guards/memory.h"

#include <stdio.h>

static uint32_t pick_size(uint64_t *random, uint32_t most) {
  return random_below(random, 4) ? 1 + random_below(random, most) : 1;
}

static InterpreterImage pick_image(uint64_t *random) {
  InterpreterImage image = {.width = pick_size(random, LONGEST_SIDE)};
  image.height = pick_size(random, LONGEST_SIDE);
  return image;
}

// Most are within one of a length, of a constant, or of where adding a constant would wrap.
static uint32_t pick_value(const Memory *memory, const Program *program, uint64_t *random) {
  uint32_t kind = random_below(random, 100), offset = random_below(random, 3) - 1;
  uint32_t count = program->constant_count;
  uint32_t constant = count ? program->constants[random_below(random, count)] : 0;
  if (kind < 40) return random_below(random, kind < 25 ? 5 : 10);
  if (kind < 50) return memory->lengths[random_below(random, 3)] + offset;
  if (kind < 72) return constant + offset;
  if (kind < 88) return (kind < 80 ? 0 : 1U << 31) + offset;
  return (kind < 95 ? 0 : 1U << 31) - constant + offset;
}

void memory_choose(Memory *memory, const Program *program, uint64_t *random) {
  *memory = (Memory){.workgroup_count = 1};
  for (size_t i = 0; i < COUNT(memory->lengths); i++)
    memory->lengths[i] = pick_size(random, LONGEST_ARRAY);
  // Vulkan binds no range of 0 bytes, so only an array in a struct can be empty.
  if (!random_below(random, 8)) memory->lengths[1] = 0;
  memory->image = pick_image(random);
  memory->image.levels = pick_size(random, 3);
  memory->layers = pick_image(random);
  memory->layers.depth = pick_size(random, 3);
  memory->canvas = pick_image(random);
  if (!program->lone_loop.exists && !random_below(random, 8)) memory->workgroup_count = 2;
  for (size_t i = 0; i < COUNT(memory->inputs.values); i++)
    memory->inputs.values[i] = pick_value(memory, program, random);
  for (size_t i = 0; i < COUNT(memory->push_constants); i++)
    memory->push_constants[i] = pick_value(memory, program, random);
  memory->results.outputs.cell = pick_value(memory, program, random);
  for (uint32_t i = 0; i < LONGEST_ARRAY; i++) memory->results.written[i] = 100 + i;
  for (uint32_t i = 0; i < COUNT(memory->results.canvas); i++) memory->results.canvas[i][0] = i;
}

static void print_numbers(const char *name, const uint32_t *numbers, size_t count) {
  printf("// %s:", name);
  for (size_t i = 0; i < count; i++) printf(" %u", numbers[i]);
  printf("\n");
}

void memory_print(const Memory *memory) {
  print_numbers("in.values", memory->inputs.values, COUNT(memory->inputs.values));
  print_numbers("out.cell", &memory->results.outputs.cell, 1);
  print_numbers("push constants", memory->push_constants, COUNT(memory->push_constants));
  print_numbers("lengths of first, second and written", memory->lengths, COUNT(memory->lengths));
  print_numbers("workgroups", &memory->workgroup_count, 1);
  printf("// image: %ux%u, %u levels; layers: %ux%ux%u; canvas: %ux%u\n", memory->image.width,
         memory->image.height, memory->image.levels, memory->layers.width, memory->layers.height,
         memory->layers.depth, memory->canvas.width, memory->canvas.height);
}

InterpreterOutcome memory_run(Memory *memory, Interpreter *interpreter, Observations *observations,
                              uint64_t max_steps) {
  // Every read-only resource holds these, so that no two of its elements are equal.
  static uint32_t numbers[MOST_TEXELS * 4];
  if (!numbers[1])
    for (uint32_t i = 0; i < COUNT(numbers); i++) numbers[i] = i;
  Results *results = &memory->results;
  const uint32_t *lengths = memory->lengths;
  const InterpreterBinding bindings[BINDING_COUNT] = {
      {0, BINDING_INPUTS, &memory->inputs, sizeof memory->inputs},
      {0, BINDING_FIRST, numbers, lengths[0] * sizeof(uint32_t)},
      {0, BINDING_SECOND, numbers, (1 + lengths[1]) * sizeof(uint32_t[2]), .minimum_size = 16},
      {0, BINDING_WRITTEN, results->written, lengths[2] * sizeof(uint32_t)},
      {0, BINDING_OUTPUTS, &results->outputs, sizeof results->outputs},
      {0, BINDING_OBSERVED, observations, sizeof *observations},
      {0, BINDING_IMAGE, numbers, sizeof numbers, memory->image},
      {0, BINDING_LAYERS, numbers, sizeof numbers, memory->layers},
      {0, BINDING_CANVAS, results->canvas, sizeof results->canvas, memory->canvas},
  };
  InterpreterDispatch dispatch = {bindings,
                                  BINDING_COUNT,
                                  memory->push_constants,
                                  sizeof memory->push_constants,
                                  {memory->workgroup_count, 1, 1},
                                  max_steps};
  return interpreter_dispatch(interpreter, &dispatch);
}
