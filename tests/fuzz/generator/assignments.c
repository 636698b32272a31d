// Chooses assignments: plain and compound, to references and to swizzles.

#include "tests/fuzz/generator/generator.h"

static Operation any_operator(Generator *g, const Type *type) {
  if (type->kind > MATRIX || type->scalar == BOOL || !choose(g, 3)) return REPLACE;
  return choose(g, is_float(type) ? DIVIDE : MIN);
}

static const Type *any_right_type(Generator *g, Operation operation, const Type *type) {
  const Type *scalar = vector_type(g, type->scalar, 1);
  if (operation == SHIFT_LEFT || operation == SHIFT_RIGHT)
    return vector_type(g, U32, lane_count(type));
  if (operation == MULTIPLY && is_float(type) && type->count && choose(g, 2))
    return matrix_type(g, type->scalar, type->count, type->count);
  if (type->kind == MATRIX) return operation == MULTIPLY ? scalar : type;
  return operation <= REMAINDER && one_in(g, 3) ? scalar : type;
}

static bool has_address(const Node *reference) {
  return reference->kind == NAME || reference->operands[0]->type->kind != VECTOR;
}

// A right side that changes what `reference` names, and gives a value of its type.
static Node *any_change(Generator *g, Node *reference, Space space) {
  if (is_integer(reference->type)) return make_bump(g, reference, space);
  return make_exchange(g, reference, space, any_expression(g, reference->type, 1));
}

Node *any_assignment(Generator *g) {
  const Symbol *symbol = any_symbol(g, (Wanted){.writes = true});
  if (!symbol) return NULL;
  const Type *type = any_type_within(g, symbol->type, false);
  Node *target = any_path(g, make_name(g, symbol), type, false, EXPRESSION_DEPTH);
  Operation operation = any_operator(g, type);
  const Type *right = any_right_type(g, operation, type);
  if (operation != REPLACE && right == type && has_address(target) && one_in(g, 3))
    return make_assignment(g, operation, target, any_change(g, target, symbol->space));
  return make_assignment(g, operation, target, any_expression(g, right, EXPRESSION_DEPTH));
}

// The target is a swizzle, or one of its components by name or by index.
Node *any_swizzle_assignment(Generator *g) {
  const Symbol *symbol = any_symbol(g, (Wanted){.kinds = 1u << VECTOR, .writes = true});
  if (!symbol) return NULL;
  const Type *type = any_type_of_kind(g, symbol->type, VECTOR);
  Node *vector = any_path(g, make_name(g, symbol), type, false, EXPRESSION_DEPTH - 1);
  Node *target = any_view(g, vector, 2 + choose(g, type->count - 1));
  if (one_in(g, 3)) target = any_path(g, target, type->parts[0].type, false, EXPRESSION_DEPTH - 1);
  Operation operation = any_operator(g, target->type);
  const Type *right = any_right_type(g, operation, target->type);
  Node *value = right->kind <= VECTOR && right->scalar == type->scalar && one_in(g, 3)
                    ? any_swizzle_of(g, any_change(g, vector, symbol->space), right)
                    : any_expression(g, right, EXPRESSION_DEPTH);
  return make_assignment(g, operation, target, value);
}
