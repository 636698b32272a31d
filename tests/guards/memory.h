// Everything that one run of a program reads and writes.

#ifndef WOAD_TESTS_GUARDS_MEMORY_H
#define WOAD_TESTS_GUARDS_MEMORY_H

#include "tests/guards/program.h"

enum { LONGEST_ARRAY = 8, LONGEST_SIDE = 4, MOST_TEXELS = LONGEST_SIDE * LONGEST_SIDE * 3 };

// What the forms of a program must agree on.
typedef struct Results {
  Outputs outputs;
  uint32_t written[LONGEST_ARRAY];
  uint32_t canvas[LONGEST_SIDE * LONGEST_SIDE][4];
} Results;

typedef struct Memory {
  Inputs inputs;
  uint32_t push_constants[6];
  uint32_t lengths[3];  // of `first`, `second.items` and `written`
  InterpreterImage image, layers, canvas;
  uint32_t workgroup_count;
  Results results;
} Memory;

// Chooses hostile inputs, and short bindings.
void memory_choose(Memory *memory, const Program *program, uint64_t *random);
void memory_print(const Memory *memory);
InterpreterOutcome memory_run(Memory *memory, Interpreter *interpreter, Observations *observations,
                              uint64_t max_steps);

#endif
