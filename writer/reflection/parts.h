// What the files that make a Reflection share.

#ifndef WOAD_WRITER_REFLECTION_PARTS_H
#define WOAD_WRITER_REFLECTION_PARTS_H

#include "sem/reach.h"
#include "sem/slots.h"
#include "writer/reflection/reflection.h"

// By the id of a global symbol.
typedef struct ReflectedGlobal {
  Global global;
  woad_binding *binding;         // once something has asked for it
  LIST(ReflectedEntry *) users;  // of a resource or an override
  struct PairSummary *pairs;     // of a function, once it has been looked at
  uint32_t *viewed_sizes;        // of such a function, by the id of a parameter
} ReflectedGlobal;

typedef struct Reflector {
  Context *context;
  const Program *module;
  const CompileFacts *compile;  // or NULL
  Arena *output;
  Reflection result;

  ReflectedGlobal *globals;
  Reach reach;  // of the entry point in hand
  Map types;    // by id
  Map pairs;    // the set of those that each function and each entry point has
  Placements placements;
} Reflector;

// A copy in the output.
const char *reflect_name(Reflector *r, const char *name);

// resources.c
woad_scalar reflect_scalar(Scalar scalar);
// The same object each time.
woad_binding *reflect_binding(Reflector *r, const Symbol *variable);
void reflect_immediate(Reflector *r, woad_entry_point *entry, const Type *type);
// After reflect_immediate.
void reflect_push_ranges(Reflector *r, ReflectedEntry *entry, const Function *function);

// stage.c
void reflect_inputs_and_outputs(Reflector *r, ReflectedEntry *entry, const Function *function);

// pairs.c. It reads `reach`.
void reflect_texture_pairs(Reflector *r, ReflectedEntry *entry);

// views.c. It reads `reach`, and raises the `minimum_size` of bindings.
void reflect_buffer_views(Reflector *r);

// spirv.c
void reflect_spirv_needs(Reflector *r, SpirvModule spirv);

// lowered.c. It comes last.
void reflect_lowered_program(Reflector *r);

#endif
