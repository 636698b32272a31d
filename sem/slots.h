// Where each resource goes in Vulkan. The transforms that move resources and the reflection that
// reports them all ask here. The answer depends on the whole module and never on the entry point,
// so that the stages of a pipeline agree.

#ifndef WOAD_SEM_SLOTS_H
#define WOAD_SEM_SLOTS_H

#include "sem/program.h"

typedef struct Placement {
  woad_slot slot;
  woad_slot second_plane, parameters;  // of a texture_external; else zero
} Placement;

// By the place of a declaration's name, which a variable keeps through the transforms.
typedef struct Placements {
  Map by_span;
} Placements;

// `module` is the program before any transform, and `options` may be NULL. A resource that has two
// remaps is reported as a bad option. The result lives in the scratch arena.
Placements place_resources(Context *context, const Program *module,
                           const woad_compile_options *options);

// NULL unless `variable` is, or took the place of, one of the module's resources.
static inline const Placement *placement_of(const Placements *placements, const Symbol *variable) {
  if (!variable->decorations->has_binding) return NULL;
  return map_get(&placements->by_span, variable->span.start, 0);
}

// A copy of `decorations` with another group and binding.
const Decorations *decorations_at(Arena *arena, const Decorations *decorations, woad_slot slot);

#endif
