// Values that are known before the shader runs. They never change, and composites share parts, so a
// constant that doubles at each level stays small.

#ifndef WOAD_SEM_CONSTANT_H
#define WOAD_SEM_CONSTANT_H

#include "sem/type.h"

// A bool is 0 or 1, an i32 is sign-extended and a u32 is not. An f32 or f16 is a double that it can
// hold exactly. Only a transform makes an infinity or a NaN, whose bits the functions below keep.
typedef union Lane {
  int64_t integer;
  double real;
  const Constant *part;
} Lane;

// A scalar, vector or matrix has a lane for each number, column by column. An array or struct has
// one for each part, or none at all if it is the zero value.
struct Constant {
  const Type *type;
  uint32_t count;
  Lane lanes[];
};

// With room for `count` lanes, which the caller fills in.
static inline Constant *constant_new(Arena *arena, const Type *type, uint32_t count) {
  Constant *constant = arena_alloc(arena, sizeof(Constant) + count * sizeof(Lane));
  constant->type = type;
  constant->count = count;
  return constant;
}

// The same for a scalar, vector or matrix. Any other type gets no lanes.
static inline Constant *constant_of_lanes(Arena *arena, const Type *type) {
  return constant_new(arena, type, (uint32_t)type->columns * type->rows);
}

// A scalar, vector or matrix with the same value in every lane.
const Constant *constant_splat(Arena *arena, const Type *type, Lane value);
const Constant *constant_zero(Arena *arena, const Type *type);
// A component, column, element or member.
const Constant *constant_part(Arena *arena, const Constant *constant, uint32_t index);
// Whether every bit is known to be zero, without looking into the parts of an array or struct.
bool constant_is_zero(const Constant *constant);

// A lane of a concrete scalar as memory holds it, and back. An f16 is in the low 16 bits.
uint32_t lane_to_bits(Lane lane, Scalar scalar);
Lane lane_from_bits(uint32_t bits, Scalar scalar);

// The nearest value that a float type holds, ties to even. Infinite if it overflows.
double real_round_to(double value, Scalar scalar);

// The shortest digits that read back as the same value, with no suffix: `true`, `-7`, `1.5`, `2.0`.
void lane_print(Text *text, Lane lane, Scalar scalar);

// The value of an EXPR_CONSTANT that is an integer or a bool.
static inline int64_t expr_integer(const Expr *constant) {
  return constant->value->lanes[0].integer;
}

// Whether an expression, which may be NULL, is the constant `true` or `false`.
static inline bool expr_is_bool(const Expr *expr, bool value) {
  return expr && expr_is_constant(expr) && expr->type == type_bool() && expr_integer(expr) == value;
}

#endif
