// A path is a pointer or reference expression: a root symbol, then steps such as `&`, `*`, a
// member, an index or a buffer view. Each step extends its first operand, and its other operands
// are values.

#ifndef WOAD_TRANSFORM_SUPPORT_PATH_H
#define WOAD_TRANSFORM_SUPPORT_PATH_H

#include "transform/support/build.h"

enum { MOST_STEP_OPERANDS = 3 };

static inline bool path_is_root(const Expr *path) { return path->kind == EXPR_SYMBOL; }

// Evaluates a value now, and returns an expression that gives it again with no side effect: a new
// `let`, unless it is a constant or a name already.
const Expr *emit_pinned(Builder *b, const char *name, const Expr *value);

// The same for a path, whose indices and offsets it evaluates in order.
const Expr *emit_pinned_path(Builder *b, const Expr *path);

#endif
