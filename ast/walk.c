#include "ast/walk.h"

static bool walker_wants(const Walker *walker, Traits traits) {
  return !walker->wanted || (walker->wanted & traits);
}

void walk_expr(Walker *walker, const Expr *expr) {
  if (!expr || !walker_wants(walker, expr->traits)) return;
  if (walker->visit_expr && !walker->visit_expr(walker, expr)) return;
  if (expr->kind == EXPR_APPLY) walk_expr(walker, expr->callee);
  for (uint32_t i = 0; i < expr->count; i++) walk_expr(walker, expr->operands[i]);
}

void walk_stmt(Walker *walker, const Stmt *stmt) {
  if (!walker_wants(walker, stmt->traits)) return;
  if (walker->visit_stmt && !walker->visit_stmt(walker, stmt)) return;
  if (walker->visit_expr) {
    walk_expr(walker, stmt->target);
    walk_expr(walker, stmt->value);
  }
  for (uint32_t i = 0; i < stmt->count; i++) walk_stmt(walker, stmt->children[i]);
}
