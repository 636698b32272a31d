// The one traversal that only reads. transform/support/clone.h has the one that rewrites.

#ifndef WOAD_AST_WALK_H
#define WOAD_AST_WALK_H

#include "ast/node.h"

typedef struct Walker Walker;

// Embed one as the first member of a walk's state. Each callback may be NULL. It sees a node before
// the node's children, and returns whether to go on into them.
struct Walker {
  Traits wanted;  // nodes with none of these are passed over; 0 for every node
  bool (*visit_expr)(Walker *walker, const Expr *expr);
  bool (*visit_stmt)(Walker *walker, const Stmt *stmt);
};

// In source order. `expr` may be NULL.
void walk_expr(Walker *walker, const Expr *expr);
void walk_stmt(Walker *walker, const Stmt *stmt);

#endif
