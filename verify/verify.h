// The verifier, which only the library that tests and fuzz targets link contains.
//
// Transforms and writers trust what earlier passes recorded in the tree, and trust the order of the
// passes. The verifier works those facts out afresh, with none of the code that recorded them. It
// takes no memory and no steps from the call that it watches, and never recurses on an expression.

#ifndef WOAD_VERIFY_VERIFY_H
#define WOAD_VERIFY_VERIFY_H

#include "sem/program.h"

// What a step may promise about every program from then on. invariants.c defines each.
typedef enum Invariant {
  WITHIN_SPIRV_LIMITS,
  ONLY_SPECIALIZATION_CONSTANTS,
  OVERRIDES_HAVE_IDS_OR_DERIVE,
  CONSTANT_INITIALIZERS,
  HAS_ENTRY_POINT,
  NO_SWIZZLE_VIEW,
  NO_ROUND_TRIP,
  NO_POINTER_LET,
  NO_EMULATED_DISCARD,
  NO_BUFFER_COPY,
  NO_PATH_ARGUMENT,
  CONSTANT_PATHS_IN_IMMEDIATES,
  NO_BUFFER_TYPE,
  UNIFORMS_SUIT_DEVICE,
  NO_EXTERNAL_TEXTURE,
  IO_IN_VARIABLES,
  NO_ZEROED_INPUT,
  NO_LINEAR_INDEX,
  NO_DERIVED_ID,
  NO_HOST_VALUE,
  SAMPLE_MASK_IS_ARRAY,
  INVARIANT_COUNT,
} Invariant;

typedef uint64_t Invariants;  // 1 << each Invariant

typedef struct Findings {
  char fault[256];  // the first thing that is wrong in any program, or ""
  Span span;
  // These are faults only once a step has established them.
  Invariants broken;
  Span broken_at[INVARIANT_COUNT];
} Findings;

// `options` are settled, or NULL outside a compile. A program that `is_source` is the resolver's,
// and also has the facts that only the analyses read.
void program_verify(const Program *program, const woad_compile_options *options, bool is_source,
                    Findings *findings);

// The functions below end the API call with an internal error that names the pass and the fact.

void verify_module(Context *context, const Program *program);

// The progress of one compile.
typedef struct Verification {
  Context *context;
  const woad_compile_options *options;
  const Program *program;  // the latest
  Findings findings;       // about it
  Invariants established;
  uint64_t steps_done;  // 1 << the row of each, in the table of steps.c
} Verification;

void verify_begin(Verification *verification, Context *context, const woad_compile_options *options,
                  const Program *module);
void verify_before_step(const Verification *verification, const char *step);
void verify_after_step(Verification *verification, const char *step, const Program *output);
void verify_before_writer(Verification *verification);

#endif
