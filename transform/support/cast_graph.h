// What bitcast reduction knows about a program: which values must share a type, and what each
// choice of type would cost.
//
// A group is a set of variables, `let`s and operations that pass 32-bit words among themselves
// without caring what they mean. Its members have one scalar type, and change it together. Casts,
// which include conversions between i32 and u32, join groups. Every other border of a group, such
// as a buffer, a call or float arithmetic, is a vote for the type on its far side. Arithmetic that
// wraps votes for u32, in which the writer does it.
//
// The program needs one cast for each vote that a group goes against, and one for each join of
// groups that differ. A type changes only where that sum falls.

#ifndef WOAD_TRANSFORM_SUPPORT_CAST_GRAPH_H
#define WOAD_TRANSFORM_SUPPORT_CAST_GRAPH_H

#include "sem/builtin.h"
#include "sem/program.h"

typedef struct Group Group;

// One end of a cast between two groups.
typedef struct Join {
  Group *other;
  struct Join *next;
} Join;

struct Group {
  Group *merged_into;  // NULL for the group that stands for all those merged with it
  Join *joins;
  uint32_t votes[SCALAR_F32 + 1];  // by Scalar
  uint8_t scalar;
  bool is_integer;  // it is used as one, so it does not become a float
  bool is_settled;  // it keeps the type that it has now
  bool is_visited;
};

typedef struct Cast {
  Group *from, *to;  // `from` is NULL where the operand's type is fixed
} Cast;

typedef struct CastGraph {
  Context *context;
  LIST(Cast) casts;
  Group **globals;  // by symbol id; NULL for a symbol whose type is fixed
  Group ***locals;  // by a function's id, then the same; NULL for a function that is left alone
  Map results;      // the group of each expression that starts one
} CastGraph;

// It lives in the scratch arena.
CastGraph cast_graph_gather(Context *context, const Program *program);
// Gives each group its best type, and returns whether any changed.
bool cast_graph_choose(CastGraph *graph);

static inline Group *group_leader(Group *group) {
  for (; group->merged_into; group = group->merged_into)
    if (group->merged_into->merged_into) group->merged_into = group->merged_into->merged_into;
  return group;
}

// An expression with none of these is in no group.
enum { GROUPED_TRAITS = TRAIT_RUNTIME | TRAIT_BITCAST };

// An i32, u32 or f32, or a vector of them.
static inline bool type_is_words(const Type *type) {
  uint32_t scalars = 1U << SCALAR_I32 | 1U << SCALAR_U32 | 1U << SCALAR_F32;
  return type->kind <= TYPE_VECTOR && scalars >> type->scalar & 1;
}

// Whether an operator on `type` gives the same bits for i32 as for u32.
static inline bool operator_ignores_sign(Operator op, const Type *type) {
  uint32_t operators = 1U << OP_ADD | 1U << OP_SUBTRACT | 1U << OP_MULTIPLY | 1U << OP_AND |
                       1U << OP_OR | 1U << OP_XOR | 1U << OP_COMPLEMENT | 1U << OP_SHIFT_LEFT |
                       1U << OP_EQUAL | 1U << OP_NOT_EQUAL;
  return scalar_is_integer(type->scalar) && operators >> op & 1;
}

static inline bool expr_is_cast(const Expr *expr) {
  if (expr->kind == EXPR_CONVERT)
    return scalar_is_integer(expr->type->scalar) &&
           scalar_is_integer(expr->operands[0]->type->scalar);
  return expr->kind == EXPR_BUILTIN && expr->op == BUILTIN_BITCAST && type_is_words(expr->type) &&
         type_is_words(expr->operands[0]->type);
}

// How many of the first operands are in one group, along with the result unless that is a bool.
static inline uint32_t grouped_operand_count(const Expr *expr) {
  switch (expr->kind) {
    case EXPR_LOAD:
    case EXPR_MEMBER:
    case EXPR_INDEX:
    case EXPR_SWIZZLE: return type_is_words(expr->operands[0]->type);
    case EXPR_CONSTRUCT: return type_is_words(expr->type) ? expr->count : 0;
    case EXPR_BUILTIN: return expr->op == BUILTIN_SELECT && type_is_words(expr->type) ? 2 : 0;
    case EXPR_OPERATOR:
      if (!operator_ignores_sign(expr->op, expr->operands[0]->type)) return 0;
      return expr->op == OP_SHIFT_LEFT ? 1 : expr->count;
    default: return 0;
  }
}

// These are most of a translated shader's nodes, and each is in the group of its operand, if any.
static inline const Expr *without_loads_and_members(const Expr *expr) {
  while (expr->kind == EXPR_LOAD || expr->kind == EXPR_MEMBER) expr = expr->operands[0];
  return expr;
}

// Such a `select` starts a group, as a cast does.
static inline bool expr_selects_constants(const Expr *expr) {
  return expr->kind == EXPR_BUILTIN && expr->op == BUILTIN_SELECT && type_is_words(expr->type) &&
         expr_is_constant(expr->operands[0]) && expr_is_constant(expr->operands[1]);
}

#endif
