// Finds the variable that a loop steps toward a bound. Its range holds in the loop's body, and if
// it cannot wrap, the loop ends and needs no fuel.

#include "writer/spirv/writer.h"

// The local integer variable that `expr` loads, or NULL.
static const Symbol *loaded_counter(const Expr *expr) {
  if (expr->kind != EXPR_LOAD || expr->operands[0]->kind != EXPR_SYMBOL) return NULL;
  const Symbol *variable = expr->operands[0]->symbol;
  return !symbol_is_global(variable) && type_is_integer_scalar(variable->type) ? variable : NULL;
}

static bool assigns_to(const Stmt *stmt, const Symbol *variable) {
  return stmt->kind == STMT_ASSIGN && stmt->target->kind == EXPR_SYMBOL &&
         stmt->target->symbol == variable;
}

static uint32_t count_assignments(Context *context, const Stmt *stmt, const Symbol *variable) {
  context_spend(context, 1);
  uint32_t count = assigns_to(stmt, variable);
  for (uint32_t i = 0; i < stmt->count; i++)
    count += count_assignments(context, stmt->children[i], variable);
  return count;
}

// Whether one assignment is all that changes a variable in a loop. A transform's variables all
// count as addressed, but it takes no pointer to the counter of a loop that it marks as bounded.
static bool changes_once(Context *context, const Stmt *loop, const Symbol *variable) {
  if (variable->flags & SYMBOL_IS_ADDRESSED && !(loop->flags & STMT_IS_BOUNDED)) return false;
  return variable->assignments == 1 || count_assignments(context, loop, variable) == 1;
}

// What `counter += n` or `counter = counter + n` adds, for a constant n. 0 for anything else.
static int64_t constant_stride(const Stmt *stmt, const Symbol *counter) {
  if (!assigns_to(stmt, counter)) return 0;
  Operator op = stmt->op;
  const Expr *amount = stmt->value;
  if (!op && amount->kind == EXPR_OPERATOR && amount->count == 2 &&
      loaded_counter(amount->operands[0]) == counter) {
    op = amount->op;
    amount = amount->operands[1];
  }
  if (!expr_is_constant(amount)) return 0;
  int64_t value = expr_integer(amount);
  return op == OP_ADD ? value : op == OP_SUBTRACT ? -value : 0;
}

// What a statement that runs in every iteration, after the rest of the body, adds to a counter.
static int64_t loop_stride(const Stmt *loop, const Symbol *counter) {
  const Stmt *body = loop->children[LOOP_BODY], *continuing = loop->children[LOOP_CONTINUING];
  for (uint32_t i = 0; i < continuing->count; i++)
    if (assigns_to(continuing->children[i], counter))
      return constant_stride(continuing->children[i], counter);
  if (!body->count || body->behaviors & BEHAVIOR_CONTINUE) return 0;
  return constant_stride(body->children[body->count - 1], counter);
}

// The values of `counter` for which `counter op bound` can be `holds`.
static Interval range_allowed(Interval full, Operator op, bool holds, Interval bound) {
  bool is_upper = (op == OP_LESS || op == OP_LESS_EQUAL) == holds;
  bool is_strict = (op == OP_LESS || op == OP_GREATER) == holds;
  if (is_upper) return (Interval){full.low, bound.high - is_strict};
  return (Interval){bound.low + is_strict, full.high};
}

// A counter that nothing else assigns to, and that never wraps, only moves away from its start.
static Interval range_from_start(const Spirv *s, LoopCounter counter, int64_t stride) {
  const Expr *start = s->locals[counter.symbol->id].initializer;
  if (counter.symbol->assignments != 1 || (start && !expr_is_constant(start))) return counter.range;
  int64_t first = start ? expr_integer(start) : 0;
  Interval range = counter.range;
  if (stride > 0 && first > range.low) range.low = first;
  if (stride < 0 && first < range.high) range.high = first;
  return range;
}

// The bound may change as the loop runs. It ends all the same if each step that the test allows
// moves the counter one way without wrapping.
static LoopCounter compared_counter(const Spirv *s, const Stmt *loop, const Expr *test,
                                    bool holds) {
  const Symbol *symbol = loaded_counter(test->operands[0]);
  int64_t stride = symbol ? loop_stride(loop, symbol) : 0;
  if (!stride || !changes_once(s->context, loop, symbol)) return (LoopCounter){0};
  Interval full = spv_full_range(symbol->type->scalar);
  Interval range = range_allowed(full, test->op, holds, spv_range(s, test->operands[1]));
  LoopCounter counter = {symbol, range,
                         range.low + stride >= full.low && range.high + stride <= full.high};
  if (counter.ends_loop) counter.range = range_from_start(s, counter, stride);
  if (counter.range.low > counter.range.high) counter.range = full;  // the body never runs
  return counter;
}

LoopCounter spv_loop_counter(const Spirv *s, const Stmt *loop, LoopTest test) {
  bool holds = !test.leaves_on;
  // Follows `!`, and the left of an `&&` that must hold or an `||` that must not.
  for (const Expr *e = test.condition; e && e->kind == EXPR_OPERATOR; e = e->operands[0]) {
    if (operator_orders(e->op)) return compared_counter(s, loop, e, holds);
    if (e->op == OP_NOT)
      holds = !holds;
    else if (e->op != (holds ? OP_LOGICAL_AND : OP_LOGICAL_OR))
      break;
  }
  return (LoopCounter){0};
}
