// Bounds on integers, which show that a guard is needless.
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
