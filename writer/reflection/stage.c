// Reflects what an entry point takes and returns, with structs flattened into their members.

#include "writer/reflection/parts.h"

// The inputs of an entry point, or its outputs.
typedef struct StageSide {
  woad_entry_point *entry;
  StageVariableList *variables;
  uint32_t *builtins;
  bool is_interpolated;
} StageSide;

static void reflect_interpolation(woad_stage_variable *variable, const Decorations *decorations) {
  variable->interpolation = (woad_interpolation)decorations->interpolation;
  if (!variable->interpolation) variable->interpolation = WOAD_INTERPOLATION_PERSPECTIVE;
  variable->sampling = (woad_sampling)decorations->sampling;
  if (variable->sampling) return;
  bool is_flat = variable->interpolation == WOAD_INTERPOLATION_FLAT;
  variable->sampling = is_flat ? WOAD_SAMPLING_FIRST : WOAD_SAMPLING_CENTER;
}

static void reflect_stage_value(Reflector *r, const StageSide *side, const char *name,
                                const Type *type, const Decorations *decorations) {
  if (decorations->builtin) *side->builtins |= 1U << decorations->builtin;
  if (decorations->builtin == WOAD_BUILTIN_CLIP_DISTANCES)
    side->entry->clip_distance_count = type->count;
  if (!decorations->has_location) return;

  woad_stage_variable variable = {
      .name = reflect_name(r, name),
      .location = decorations->location,
      .has_blend_src = decorations->has_blend_src,
      .blend_src = decorations->blend_src,
      .scalar = reflect_scalar(type->scalar),
      .components = type->rows,
  };
  if (side->is_interpolated) reflect_interpolation(&variable, decorations);
  context_spend(r->context, sizeof variable);
  LIST_PUSH(r->output, side->variables, variable);
}

static void reflect_stage_values(Reflector *r, const StageSide *side, const char *name,
                                 const Type *type, const Decorations *decorations) {
  if (type->kind != TYPE_STRUCT) {
    reflect_stage_value(r, side, name, type, decorations);
    return;
  }
  for (const Member *member = type->members; member < type->members + type->count; member++)
    reflect_stage_value(r, side, member->name, member->type, member->decorations);
}

void reflect_inputs_and_outputs(Reflector *r, ReflectedEntry *entry, const Function *function) {
  woad_entry_point *shown = &entry->shown;
  StageSide in = {shown, &entry->inputs, &shown->input_builtins, function->stage == STAGE_FRAGMENT};
  for (uint32_t i = 0; i < function->parameters.count; i++) {
    const Symbol *parameter = function->parameters.items[i];
    reflect_stage_values(r, &in, parameter->name->text, parameter->type, parameter->decorations);
  }
  if (function->result == type_void()) return;
  StageSide out = {shown, &entry->outputs, &shown->output_builtins,
                   function->stage == STAGE_VERTEX};
  reflect_stage_values(r, &out, "", function->result, function->result_decorations);
}
