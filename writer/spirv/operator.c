// Operators and conversions. Where SPIR-V leaves a result undefined and WGSL does not (division by
// zero, long shifts, floats that no integer holds), a guard comes first.

#include "writer/spirv/writer.h"

typedef enum OperandClass { ON_FLOAT, ON_SIGNED, ON_UNSIGNED, ON_BOOL, ON_COUNT } OperandClass;

static const uint8_t operator_instructions[OP_COUNT][ON_COUNT] = {
    [OP_MULTIPLY] = {SpvOpFMul, SpvOpIMul, SpvOpIMul},
    [OP_DIVIDE] = {SpvOpFDiv, SpvOpSDiv, SpvOpUDiv},
    [OP_REMAINDER] = {SpvOpFRem, SpvOpSRem, SpvOpUMod},
    [OP_ADD] = {SpvOpFAdd, SpvOpIAdd, SpvOpIAdd},
    [OP_SUBTRACT] = {SpvOpFSub, SpvOpISub, SpvOpISub},
    [OP_SHIFT_LEFT] = {0, SpvOpShiftLeftLogical, SpvOpShiftLeftLogical},
    [OP_SHIFT_RIGHT] = {0, SpvOpShiftRightArithmetic, SpvOpShiftRightLogical},
    [OP_LESS] = {SpvOpFOrdLessThan, SpvOpSLessThan, SpvOpULessThan},
    [OP_LESS_EQUAL] = {SpvOpFOrdLessThanEqual, SpvOpSLessThanEqual, SpvOpULessThanEqual},
    [OP_GREATER] = {SpvOpFOrdGreaterThan, SpvOpSGreaterThan, SpvOpUGreaterThan},
    [OP_GREATER_EQUAL] = {SpvOpFOrdGreaterThanEqual, SpvOpSGreaterThanEqual,
                          SpvOpUGreaterThanEqual},
    [OP_EQUAL] = {SpvOpFOrdEqual, SpvOpIEqual, SpvOpIEqual, SpvOpLogicalEqual},
    [OP_NOT_EQUAL] = {SpvOpFUnordNotEqual, SpvOpINotEqual, SpvOpINotEqual, SpvOpLogicalNotEqual},
    [OP_AND] = {0, SpvOpBitwiseAnd, SpvOpBitwiseAnd, SpvOpLogicalAnd},
    [OP_OR] = {0, SpvOpBitwiseOr, SpvOpBitwiseOr, SpvOpLogicalOr},
    [OP_XOR] = {0, SpvOpBitwiseXor, SpvOpBitwiseXor},
    [OP_NEGATE] = {SpvOpFNegate, SpvOpSNegate},
    [OP_NOT] = {[ON_BOOL] = SpvOpLogicalNot},
    [OP_COMPLEMENT] = {0, SpvOpNot, SpvOpNot},
};

SpvOp spv_operator_instruction(Operator op, Scalar scalar) {
  static const uint8_t classes[SCALAR_NONE] = {
      [SCALAR_BOOL] = ON_BOOL, [SCALAR_I32] = ON_SIGNED, [SCALAR_U32] = ON_UNSIGNED};
  return (SpvOp)operator_instructions[op][classes[scalar]];
}

Id spv_unary(Spirv *s, Operator op, const Type *type, Id operand) {
  return spv_op1(s, spv_operator_instruction(op, type->scalar), type, operand);
}

// Integers ----------------------------------------------------------------------------------------

static bool interval_has(Interval range, int64_t value) {
  return range.low <= value && value <= range.high;
}

static Id equals_bits(Spirv *s, const Type *type, Id value, uint32_t bits) {
  const Type *test = type_with_scalar(type, SCALAR_BOOL);
  return spv_op2(s, SpvOpIEqual, test, value, spv_bits(s, type, bits));
}

// The divisor, but 1 where it is 0 or where the quotient would overflow.
static Id safe_divisor(Spirv *s, const Type *type, Id a, Id b, Interval left, Interval right) {
  bool may_be_zero = interval_has(right, 0);
  bool may_overflow = interval_has(right, -1) && left.low == INT32_MIN;
  if (!may_be_zero && !may_overflow) return b;
  Id one = spv_bits(s, type, 1);
  if (type->scalar == SCALAR_U32) return spv_glsl(s, GLSLstd450UMax, type, WORDS(b, one));
  const Type *test = type_with_scalar(type, SCALAR_BOOL);
  Id fails = may_be_zero ? equals_bits(s, type, b, 0) : 0;
  if (may_overflow) {
    Id is_least = equals_bits(s, type, a, (uint32_t)INT32_MIN);
    Id overflows = spv_op2(s, SpvOpLogicalAnd, test, is_least, equals_bits(s, type, b, UINT32_MAX));
    fails = fails ? spv_op2(s, SpvOpLogicalOr, test, fails, overflows) : overflows;
  }
  return spv_op(s, SpvOpSelect, type, WORDS(fails, one, b));
}

static NO_INLINE Id integer_division(Spirv *s, Operator op, const Type *type, Evaluated left,
                                     Evaluated right) {
  Id a = spv_widen(s, left, type->rows);
  Id b = spv_widen(s, right, type->rows);
  Interval left_range = spv_range(s, left.expr);
  Interval right_range = spv_range(s, right.expr);
  if (spv_guards(s, WOAD_GUARD_DIVISION)) b = safe_divisor(s, type, a, b, left_range, right_range);
  if (op == OP_DIVIDE || (left_range.low >= 0 && right_range.low >= 0))
    return spv_op2(s, spv_operator_instruction(op, type->scalar), type, a, b);
  // Vulkan leaves OpSRem undefined for a negative operand.
  Id quotient = spv_op2(s, SpvOpSDiv, type, a, b);
  return spv_op2(s, SpvOpISub, type, a, spv_op2(s, SpvOpIMul, type, b, quotient));
}

static NO_INLINE Id shift_count(Spirv *s, Evaluated count) {
  if (!spv_guards(s, WOAD_GUARD_SHIFTS) || spv_is_below(s, count.expr, 32)) return count.id;
  const Type *type = count.expr->type;
  return spv_op2(s, SpvOpBitwiseAnd, type, count.id, spv_bits(s, type, 31));
}

// Matrices ----------------------------------------------------------------------------------------

// Applies an instruction to each column of `a`, and of `b` unless that is 0.
static NO_INLINE Id by_columns(Spirv *s, SpvOp op, const Type *to, const Type *from, Id a, Id b) {
  Id columns[4];
  for (uint32_t i = 0; i < to->columns; i++) {
    Id operands[2] = {spv_op2(s, SpvOpCompositeExtract, from->element, a, i)};
    if (b) operands[1] = spv_op2(s, SpvOpCompositeExtract, from->element, b, i);
    columns[i] = spv_op(s, op, to->element, (Words){operands, b ? 2 : 1});
  }
  return spv_op(s, SpvOpCompositeConstruct, to, (Words){columns, to->columns});
}

static Id float_product(Spirv *s, const Type *type, Evaluated left, Evaluated right) {
  static const uint8_t products[3][3] = {
      [TYPE_SCALAR] = {SpvOpFMul, SpvOpVectorTimesScalar, SpvOpMatrixTimesScalar},
      [TYPE_VECTOR] = {SpvOpVectorTimesScalar, SpvOpFMul, SpvOpVectorTimesMatrix},
      [TYPE_MATRIX] = {SpvOpMatrixTimesScalar, SpvOpMatrixTimesVector, SpvOpMatrixTimesMatrix},
  };
  TypeKind left_kind = left.expr->type->kind, right_kind = right.expr->type->kind;
  SpvOp op = (SpvOp)products[left_kind][right_kind];
  bool is_swapped = left_kind == TYPE_SCALAR && right_kind != TYPE_SCALAR;
  return spv_op2(s, op, type, is_swapped ? right.id : left.id, is_swapped ? left.id : right.id);
}

// -------------------------------------------------------------------------------------------------

Id spv_binary(Spirv *s, Operator op, const Type *type, Evaluated left, Evaluated right) {
  Scalar scalar = left.expr->type->scalar;
  SpvOp instruction = spv_operator_instruction(op, scalar);
  if (instruction == SpvOpFMul) return float_product(s, type, left, right);
  if (type->kind == TYPE_MATRIX) return by_columns(s, instruction, type, type, left.id, right.id);
  if ((op == OP_DIVIDE || op == OP_REMAINDER) && scalar_is_integer(scalar))
    return integer_division(s, op, type, left, right);
  if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) {
    right.id = shift_count(s, right);
  } else if (left.expr->type != right.expr->type) {
    left.id = spv_widen(s, left, type->rows);
    right.id = spv_widen(s, right, type->rows);
  }
  return spv_op2(s, instruction, type, left.id, right.id);
}

// Conversions -------------------------------------------------------------------------------------

// Clamps to the floats that both types hold. NClamp, unlike FClamp, turns a NaN into one of them.
static Id saturated_for(Spirv *s, Scalar integer, const Type *type, Id value) {
  bool is_signed = integer == SCALAR_I32;
  double low = is_signed ? -2147483648.0 : 0;
  double high = is_signed ? 2147483520.0 : 4294967040.0;
  if (type->scalar == SCALAR_F16) {
    high = real_largest(SCALAR_F16);
    low = is_signed ? -high : 0;
  }
  Id low_id = spv_real(s, type, low);
  Id high_id = spv_real(s, type, high);
  return spv_glsl(s, GLSLstd450NClamp, type, WORDS(value, low_id, high_id));
}

static Id number_from_bool(Spirv *s, const Type *type, Id value) {
  Id one = scalar_is_float(type->scalar) ? spv_real(s, type, 1) : spv_bits(s, type, 1);
  Id zero = spv_zero(s, type);
  return spv_op(s, SpvOpSelect, type, WORDS(value, one, zero));
}

Id spv_convert(Spirv *s, const Type *to, const Type *from, Id value) {
  if (to == from) return value;
  if (to->kind == TYPE_MATRIX) return by_columns(s, SpvOpFConvert, to, from, value, 0);
  if (from->scalar == SCALAR_BOOL) return number_from_bool(s, to, value);
  if (to->scalar == SCALAR_BOOL)
    return spv_op2(s, spv_operator_instruction(OP_NOT_EQUAL, from->scalar), to, value,
                   spv_zero(s, from));
  if (scalar_is_integer(from->scalar)) {
    if (scalar_is_integer(to->scalar)) return spv_op1(s, SpvOpBitcast, to, value);
    return spv_op1(s, from->scalar == SCALAR_I32 ? SpvOpConvertSToF : SpvOpConvertUToF, to, value);
  }
  if (scalar_is_float(to->scalar)) return spv_op1(s, SpvOpFConvert, to, value);
  if (spv_guards(s, WOAD_GUARD_FLOAT_TO_INT)) value = saturated_for(s, to->scalar, from, value);
  return spv_op1(s, to->scalar == SCALAR_I32 ? SpvOpConvertFToS : SpvOpConvertFToU, to, value);
}
