// Rewrites the built-in inputs and outputs of entry points, once those are variables. Only an entry
// point's own body names them.

#ifndef WOAD_TRANSFORM_SUPPORT_BUILTIN_IO_H
#define WOAD_TRANSFORM_SUPPORT_BUILTIN_IO_H

#include "transform/support/clone.h"

// A built-in input of the current entry point, or zero if the host has zeroed it.
const Expr *build_input(Builder *b, uint32_t builtin);

// An axis of the current entry point's workgroup size as a u32, or all three as a vec3u. They need
// not be constants.
const Expr *build_workgroup_extent(Builder *b, uint32_t axis);
const Expr *build_workgroup_size(Builder *b);

// The place of a vec3u in a grid: id.x + width * (id.y + height * id.z).
const Expr *build_linear_index(Builder *b, const Expr *id, const Expr *width, const Expr *height);

// What a read of a built-in input becomes. To build on the device's own value, it asks build_input.
typedef const Expr *InputRule(Cloner *c, uint32_t builtin);

// Takes the inputs in `replaced`, a set of 1 << built-in value, out of every entry point, and gives
// their reads to `rule`. It returns `input` if there are none.
const Program *replace_inputs(Compilation *compilation, const Program *input, uint32_t replaced,
                              InputRule *rule);

// The parts of that, for a transform with a rewriter of its own. Its global callback drops the
// variables that the first picks, and its function callback calls the second before clone_body.
bool is_input_among(const Symbol *variable, uint32_t replaced);
void clone_replace_inputs(Cloner *c, uint32_t replaced, InputRule *rule);

// Passes each value that is stored to a built-in output through `rule`.
typedef const Expr *OutputRule(Builder *b, const Expr *value);
const Program *adjust_output(Compilation *compilation, const Program *input, woad_builtin builtin,
                             OutputRule *rule);

#endif
