// Expressions. Operands are evaluated here, from left to right, and the files that select
// instructions are given their ids. That keeps the frames small on the path that recurses.

#include "writer/spirv/writer.h"

// What may not be evaluated when `&&` or `||` would skip it. Reading shared memory could be a race.
static const Traits skipped_traits =
    TRAIT_CALL | TRAIT_UNSAFE_TO_SPECULATE | TRAIT_WORKGROUP | TRAIT_STORAGE;

bool spv_branches(const Expr *expr) {
  if (!(expr->traits & skipped_traits)) return false;
  if (expr_is_logical(expr) && expr->operands[1]->traits & skipped_traits) return true;
  for (uint32_t i = 0; i < expr->count; i++)
    if (spv_branches(expr->operands[i])) return true;
  return false;
}

static NO_INLINE Id short_circuit_value(Spirv *s, Operator op, Id left, const Expr *right) {
  Id left_block = s->block;
  Target merge = spv_if(s, (Test){left, op == OP_LOGICAL_OR}, 0, right->span);
  Id value = spv_value(s, right);
  Id right_block = s->block;
  spv_merge(s, &merge);
  return spv_op(s, SpvOpPhi, type_bool(), WORDS(left, left_block, value, right_block));
}

Id spv_logical(Spirv *s, Operator op, Id left, const Expr *right) {
  if (right->traits & skipped_traits) return short_circuit_value(s, op, left, right);
  SpvOp instruction = op == OP_LOGICAL_AND ? SpvOpLogicalAnd : SpvOpLogicalOr;
  return spv_op2(s, instruction, type_bool(), left, spv_value(s, right));
}

static NO_INLINE Id operator_value(Spirv *s, const Expr *expr) {
  Evaluated left = {expr->operands[0], spv_value(s, expr->operands[0])};
  if (expr->count == 1) return spv_unary(s, expr->op, expr->type, left.id);
  if (expr_is_logical(expr)) return spv_logical(s, expr->op, left.id, expr->operands[1]);
  Evaluated right = {expr->operands[1], spv_value(s, expr->operands[1])};
  return spv_binary(s, expr->op, expr->type, left, right);
}

static NO_INLINE Id builtin_value(Spirv *s, const Expr *expr) {
  if (expr->op == BUILTIN_ARRAY_LENGTH) return spv_array_length(s, expr->operands[0]);
  BuiltinCall call = {.expr = expr};
  for (uint32_t i = 0; i < expr->count; i++) call.arguments[i] = spv_value(s, expr->operands[i]);
  return spv_builtin(s, &call);
}

static NO_INLINE Id call_value(Spirv *s, const Expr *expr) {
  uint32_t mark = spv_mark(s);
  spv_push(s, spv_function_id(s, expr->symbol));
  for (uint32_t i = 0; i < expr->count; i++) spv_push(s, spv_value(s, expr->operands[i]));
  return spv_op(s, SpvOpFunctionCall, expr->type, spv_pop(s, mark));
}

static NO_INLINE Id loaded_value(Spirv *s, const Expr *reference) {
  Id pointer = spv_reference(s, reference);
  return spv_load(s, pointer, reference->type, reference->space, reference->access);
}

static NO_INLINE Id converted_value(Spirv *s, const Expr *expr) {
  const Expr *operand = expr->operands[0];
  return spv_convert(s, expr->type, operand->type, spv_value(s, operand));
}

// An override, or a texture or sampler, which is loaded once in each block that uses it.
static NO_INLINE Id global_value(Spirv *s, const Expr *expr) {
  GlobalSlot *slot = &s->globals[expr->symbol->id];
  if (expr->symbol->kind == SYMBOL_OVERRIDE) return slot->id;
  if (slot->recent_block != s->block) {
    slot->recent = spv_op1(s, SpvOpLoad, expr->type, spv_global(s, expr->symbol));
    slot->recent_block = s->block;
  }
  return slot->recent;
}

Id spv_value(Spirv *s, const Expr *expr) {
  switch (expr->kind) {
    case EXPR_CONSTANT: return spv_constant(s, expr->value);
    case EXPR_SYMBOL:
      return symbol_is_global(expr->symbol) ? global_value(s, expr)
                                            : s->locals[expr->symbol->id].id;
    case EXPR_LOAD: return loaded_value(s, expr->operands[0]);
    case EXPR_ADDRESS: return spv_reference(s, expr->operands[0]);
    case EXPR_MEMBER:
    case EXPR_INDEX: return spv_part(s, expr);
    case EXPR_SWIZZLE: return spv_swizzle(s, expr);
    case EXPR_CONSTRUCT: return spv_construct(s, expr);
    case EXPR_CONVERT: return converted_value(s, expr);
    case EXPR_OPERATOR: return operator_value(s, expr);
    case EXPR_BUILTIN: return builtin_value(s, expr);
    case EXPR_CALL: return call_value(s, expr);
    default: stop_at_internal_error(s->context, expr->span, "an expression has no value");
  }
}
