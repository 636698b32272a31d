// The cloner: program in, new program out, input untouched, at almost no cost.
//
// It enters only subtrees that have a trait which the transform wants. Where no child changed it
// returns the node itself, so a new program shares all but the paths from each change up to its
// function. A node whose child did change is rebuilt, and so typed and folded afresh.

#ifndef WOAD_TRANSFORM_SUPPORT_CLONE_H
#define WOAD_TRANSFORM_SUPPORT_CLONE_H

#include "transform/support/build.h"

typedef struct Cloner Cloner;

// A transform, as the cloner sees it. Each callback may be NULL. Each gets a node of the input
// before its children are cloned, and calls the matching clone_*_parts for the usual treatment.
// The first two see only nodes that have a wanted trait.
typedef struct Rewriter {
  Traits wanted;
  // Returns the replacement.
  const Expr *(*expr)(Cloner *c, const Expr *expr);
  // Returns the replacement, or NULL for none. Statements that it emits come before that. It also
  // sees the clauses of an `if` or `switch` and the two blocks of a loop, which must stay such.
  const Stmt *(*stmt)(Cloner *c, const Stmt *stmt);
  // Sees every global, and adds what it becomes, if anything, to the new program.
  void (*global)(Cloner *c, Global global);
  // Sees every function, as the builder's own copy, which it may change. Statements that it emits
  // are the new body: it calls clone_body to emit the old one. It returns false to drop the
  // function.
  bool (*function)(Cloner *c, Function *function);
} Rewriter;

typedef LIST(const Expr *) Replacements;

// Embed one as the first member of a transform's state.
struct Cloner {
  Builder b;
  const Program *input;
  Rewriter rewriter;
  Traits wanted;                // the rewriter's, and those of the locals that are being replaced
  LIST(const Expr *) operands;  // cloned, and waiting for their parent
  Replacements global_replacements, local_replacements;  // by symbol id
};

// All the steps below, in order: globals first, then functions.
const Program *clone_program(Cloner *c, Compilation *compilation, const Program *input,
                             Rewriter rewriter);
// The same, but only the entry points of `stages`, a set of IN_* bits, are rewritten.
const Program *clone_entry_points(Cloner *c, Compilation *compilation, const Program *input,
                                  uint32_t stages, Rewriter rewriter);

// For a transform that has work to do before, after or between them.
void clone_begin(Cloner *c, Compilation *compilation, const Program *input, Rewriter rewriter);
void clone_globals(Cloner *c);
void clone_function(Cloner *c, const Function *function);
void keep_function(Cloner *c, const Function *function);  // It is added as it is.
void clone_functions(Cloner *c);
const Program *clone_end(Cloner *c);

// An expression as it is in the new program. `expr` may be NULL.
const Expr *clone_expr(Cloner *c, const Expr *expr);

// The usual treatment: the node with its children cloned.
const Expr *clone_expr_parts(Cloner *c, const Expr *expr);
const Stmt *clone_stmt_parts(Cloner *c, const Stmt *stmt);
void clone_global_parts(Cloner *c, Global global);
// Emits the statements of the current function's body, and clones its workgroup and subgroup sizes.
void clone_body(Cloner *c);

// From now on, each use of `symbol` becomes `replacement`, which is a node of the new program. The
// cloner starts to want the symbol's traits. A local's replacement lasts until its function ends.
// A reference may be replaced by a value where it is only read.
void clone_replace(Cloner *c, const Symbol *symbol, const Expr *replacement);

// What clone_replace gave for a symbol, or NULL.
static inline const Expr *clone_replacement(const Cloner *c, const Symbol *symbol) {
  const Replacements *list =
      symbol_is_global(symbol) ? &c->global_replacements : &c->local_replacements;
  return symbol->id < list->count ? list->items[symbol->id] : NULL;
}

#endif
