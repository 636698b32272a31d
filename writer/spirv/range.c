// Bounds on integers, which show that a guard is needless or that a loop ends.
//
// An interval holds every value that an expression can have, in any lane. Arithmetic is done in 64
// bits, and a result that its type might not hold could have wrapped to anything. A variable can
// hold anything too, except a loop's counter inside that loop's body.

#include "writer/spirv/writer.h"

// How far into an expression to look. Asking at every level of a deep one then stays linear.
enum { RANGE_DEPTH = 6 };

static int64_t lesser(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t greater(int64_t a, int64_t b) { return a > b ? a : b; }

static Interval interval_hull(Interval a, Interval b) {
  return (Interval){lesser(a.low, b.low), greater(a.high, b.high)};
}
static Interval interval_min(Interval a, Interval b) {
  return (Interval){lesser(a.low, b.low), lesser(a.high, b.high)};
}
static Interval interval_max(Interval a, Interval b) {
  return (Interval){greater(a.low, b.low), greater(a.high, b.high)};
}

// No type holds all of this.
static const Interval unbounded = {INT32_MIN, UINT32_MAX};

Interval spv_full_range(Scalar scalar) {
  return scalar == SCALAR_I32 ? (Interval){INT32_MIN, INT32_MAX} : (Interval){0, UINT32_MAX};
}

static Interval range_of_constant(const Constant *constant) {
  Interval range = {constant->lanes[0].integer, constant->lanes[0].integer};
  for (uint32_t i = 1; i < constant->count; i++)
    range =
        interval_hull(range, (Interval){constant->lanes[i].integer, constant->lanes[i].integer});
  return range;
}

// The least number of the form 2^n - 1 that is not below `value`.
static int64_t all_ones_through(int64_t value) {
  for (int shift = 1; shift < 32; shift *= 2) value |= value >> shift;
  return value;
}

// Neither operand is negative.
static Interval range_of_natural_operation(Operator op, Interval a, Interval b) {
  switch (op) {
    case OP_MULTIPLY:
      if (a.high > INT32_MAX && b.high > INT32_MAX) return unbounded;
      return (Interval){a.low * b.low, a.high * b.high};
    case OP_DIVIDE: return b.low ? (Interval){a.low / b.high, a.high / b.low} : unbounded;
    case OP_REMAINDER: return b.low ? (Interval){0, lesser(a.high, b.high - 1)} : unbounded;
    case OP_SHIFT_LEFT:
      return b.high < 32 ? (Interval){a.low << b.low, a.high << b.high} : unbounded;
    case OP_SHIFT_RIGHT:
      return b.high < 32 ? (Interval){a.low >> b.high, a.high >> b.low} : unbounded;
    case OP_AND: return (Interval){0, lesser(a.high, b.high)};
    case OP_OR: return (Interval){greater(a.low, b.low), all_ones_through(a.high | b.high)};
    case OP_XOR: return (Interval){0, all_ones_through(a.high | b.high)};
    default: return unbounded;
  }
}

static Interval range_of_operation(Operator op, Interval a, Interval b) {
  if (op == OP_ADD) return (Interval){a.low + b.low, a.high + b.high};
  if (op == OP_SUBTRACT) return (Interval){a.low - b.high, a.high - b.low};
  if (a.low >= 0 && b.low >= 0) return range_of_natural_operation(op, a, b);
  if (op == OP_AND && (a.low >= 0 || b.low >= 0))
    return (Interval){0, a.low >= 0 ? a.high : b.high};
  return unbounded;
}

static Interval range_within(const Spirv *s, const Expr *expr, int depth);

static Interval range_of_builtin(const Spirv *s, const Expr *call, int depth) {
  Builtin builtin = call->op;
  if (builtin != BUILTIN_MIN && builtin != BUILTIN_MAX && builtin != BUILTIN_CLAMP &&
      builtin != BUILTIN_SELECT)
    return unbounded;
  Interval a = range_within(s, call->operands[0], depth);
  Interval b = range_within(s, call->operands[1], depth);
  if (builtin == BUILTIN_SELECT) return interval_hull(a, b);
  if (builtin == BUILTIN_MIN) return interval_min(a, b);
  if (builtin == BUILTIN_MAX) return interval_max(a, b);
  return interval_min(interval_max(a, b), range_within(s, call->operands[2], depth));
}

// What the node would give if its type were wide enough.
static Interval range_before_wrapping(const Spirv *s, const Expr *expr, int depth) {
  const Expr *const *operands = expr->operands;
  switch (expr->kind) {
    case EXPR_OPERATOR:
      if (expr->count == 1) return unbounded;
      return range_of_operation(expr->op, range_within(s, operands[0], depth),
                                range_within(s, operands[1], depth));
    case EXPR_BUILTIN: return range_of_builtin(s, expr, depth);
    case EXPR_CONSTRUCT: {
      Interval range = range_within(s, operands[0], depth);
      for (uint32_t i = 1; i < expr->count; i++)
        range = interval_hull(range, range_within(s, operands[i], depth));
      return range;
    }
    case EXPR_LOAD:
    case EXPR_CONVERT:
    case EXPR_MEMBER:
    case EXPR_INDEX:
    case EXPR_SWIZZLE: {
      const Type *from = operands[0]->type;
      if (!type_has_lanes(from) || scalar_is_float(from->scalar)) return unbounded;
      return from->scalar == SCALAR_BOOL ? (Interval){0, 1} : range_within(s, operands[0], depth);
    }
    default: return unbounded;
  }
}

static Interval range_within(const Spirv *s, const Expr *expr, int depth) {
  if (expr_is_constant(expr)) return range_of_constant(expr->value);
  if (expr->kind == EXPR_SYMBOL && !symbol_is_global(expr->symbol))
    return s->locals[expr->symbol->id].range;
  Interval full = spv_full_range(expr->type->scalar);
  if (!depth) return full;
  Interval range = range_before_wrapping(s, expr, depth - 1);
  return range.low >= full.low && range.high <= full.high ? range : full;
}

Interval spv_range(const Spirv *s, const Expr *expr) { return range_within(s, expr, RANGE_DEPTH); }

// Loops -------------------------------------------------------------------------------------------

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
  if (stride > 0) return (Interval){greater(first, counter.range.low), counter.range.high};
  return (Interval){counter.range.low, lesser(first, counter.range.high)};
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
