// Vulkan has no global_invocation_index or workgroup_index, so they are worked out from the ids.
//
//   @builtin(workgroup_index) var<in> n: u32;   ->   @builtin(workgroup_id) var<in> id: vec3u;
//                                                    @builtin(num_workgroups) var<in> size: vec3u;
//   let i = n;                                  ->   let i = id.x + size.x * (id.y + size.y *
//   id.z);

#include "transform/clone.h"
#include "transform/pipeline.h"

enum {
  LINEAR_INDICES = 1 << WOAD_BUILTIN_GLOBAL_INVOCATION_INDEX | 1 << WOAD_BUILTIN_WORKGROUP_INDEX,
};

static bool is_linear_index(const Symbol *global) {
  return LINEAR_INDICES >> global->decorations->builtin & 1;
}

static const Expr *build_grid_input(Builder *b, woad_builtin builtin) {
  return build_symbol(b, build_builtin_variable(b, SPACE_INPUT, builtin));
}

static const Expr *build_linear_index(Builder *b, bool of_invocation) {
  const Expr *id = build_grid_input(
      b, of_invocation ? WOAD_BUILTIN_GLOBAL_INVOCATION_ID : WOAD_BUILTIN_WORKGROUP_ID);
  const Expr *workgroups = build_grid_input(b, WOAD_BUILTIN_NUM_WORKGROUPS);
  const Expr *index = build_part(b, id, 2);
  for (uint32_t axis = 2; axis-- > 0;) {
    const Expr *size = build_part(b, workgroups, axis);
    if (of_invocation)
      size = build_binary(b, OP_MULTIPLY, size,
                          build_convert(b, type_u32(), b->function->workgroup_size[axis]));
    index = build_binary(b, OP_MULTIPLY, size, index);
    index = build_binary(b, OP_ADD, build_part(b, id, axis), index);
  }
  return index;
}

static void drop_linear_index(Cloner *c, Global global) {
  if (!is_linear_index(global.symbol)) clone_global_parts(c, global);
}

static bool derive_linear_indices(Cloner *c, Function *entry) {
  Builder *b = &c->b;
  SymbolList old = entry->interface;
  entry->interface = (SymbolList){0};
  for (uint32_t i = 0; i < old.count; i++)
    if (!is_linear_index(old.items[i])) LIST_PUSH(b->arena, &entry->interface, old.items[i]);
  for (uint32_t i = 0; i < old.count; i++) {
    if (!is_linear_index(old.items[i])) continue;
    bool of_invocation = old.items[i]->decorations->builtin == WOAD_BUILTIN_GLOBAL_INVOCATION_INDEX;
    clone_replace(c, old.items[i], build_linear_index(b, of_invocation));
  }
  clone_body(c);
  return true;
}

const Program *linear_indices(Compilation *compilation, const Program *input) {
  if (!(input->builtin_values & LINEAR_INDICES)) return input;
  Cloner c;
  return clone_entry_points(
      &c, compilation, input, IN_COMPUTE,
      (Rewriter){.global = drop_linear_index, .function = derive_linear_indices});
}
