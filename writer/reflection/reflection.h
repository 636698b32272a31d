// Reflection: a program's interface, copied into the structs of woad.h so that it outlives the
// program. Each struct here opens with the public one, and adds the lists behind its accessors.

#ifndef WOAD_WRITER_REFLECTION_REFLECTION_H
#define WOAD_WRITER_REFLECTION_REFLECTION_H

#include "writer/reflection/requirements.h"
#include "writer/spirv/spirv.h"

typedef struct ReflectedType {
  woad_type shown;
  uint32_t index;  // in the reflection's list
  LIST(woad_member) members;
} ReflectedType;

typedef struct ReflectedOverride {
  woad_override shown;
  const char *default_text;  // NULL unless it is constant
} ReflectedOverride;

typedef LIST(woad_stage_variable) StageVariableList;
typedef LIST(const woad_binding *) ReflectedBindingList;
typedef LIST(const ReflectedOverride *) ReflectedOverrideList;

typedef struct ReflectedEntry {
  woad_entry_point shown;
  StageVariableList inputs, outputs;
  ReflectedBindingList bindings;
  LIST(woad_texture_pair) pairs;
  LIST(woad_push_range) push_ranges;
  ReflectedOverrideList overrides;
  RequirementSet requirements;
  uint32_t symbol_id;  // of its function
} ReflectedEntry;

// A zeroed one is empty.
typedef struct Reflection {
  LIST(ReflectedEntry *) entries;
  ReflectedBindingList bindings;
  ReflectedOverrideList overrides;
  LIST(const ReflectedType *) types;  // each after its parts
  LIST(woad_capability) capabilities;
  LIST(const char *) extensions;
  RequirementSet requirements;
} Reflection;

// What a compile knows beyond its module.
typedef struct CompileFacts {
  const woad_compile_options *options;
  const Program *substituted;    // just after overrides were given their values
  const Constant *const *given;  // those values by symbol id, or NULL
  const Program *lowered;        // after the last transform
  SpirvModule spirv;             // empty for another format
} CompileFacts;

// `module` is the program before any transform, and `compile` is NULL to reflect it alone. The
// result lives in `output`.
Reflection reflect_program(Context *context, const Program *module, const CompileFacts *compile,
                           Arena *output);

// Stores the first `capacity` bytes, with no NUL, and returns the whole length.
COLD size_t reflection_write_json(const Reflection *reflection, char *buffer, size_t capacity);

#endif
