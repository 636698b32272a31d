// Operations on 32-bit integers and on bools.

#include "tests/interpreter/machine.h"

static int64_t as_signed(uint32_t bits) { return (int64_t)(bits ^ 0x80000000U) - 0x80000000LL; }

static int64_t lesser(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t greater(int64_t a, int64_t b) { return a > b ? a : b; }

static int64_t checked_divisor(Interpreter *m, int64_t a, int64_t b) {
  if (!b) machine_report(m, "division by zero");
  if (a == INT32_MIN && b == -1) machine_report(m, "a division overflows");
  return b;
}

// Vulkan defines OpSRem and OpSMod only where they agree.
static int64_t remainder_of(Interpreter *m, int64_t a, int64_t b) {
  if (a < 0 || b < 0)
    machine_report(m, "the remainder of %lld and %lld has a negative operand", (long long)a,
                   (long long)b);
  return a % checked_divisor(m, a, b);
}

static uint32_t checked_shift(Interpreter *m, uint32_t count) {
  if (count >= 32) machine_report(m, "a shift by %u", count);
  return count;
}

static int64_t clamp(Interpreter *m, int64_t value, int64_t low, int64_t high) {
  if (low > high)
    machine_report(m, "a clamp has the reversed bounds %lld and %lld", (long long)low,
                   (long long)high);
  return lesser(greater(value, low), high);
}

// Bits --------------------------------------------------------------------------------------------

static uint64_t field_mask(Interpreter *m, uint32_t offset, uint32_t count) {
  if ((uint64_t)offset + count > 32)
    machine_report(m, "a field of %u bits at bit %u is past 32", count, offset);
  return (((uint64_t)1 << count) - 1) << offset;
}

static uint32_t insert_field(Interpreter *m, const uint32_t *in) {
  uint64_t mask = field_mask(m, in[2], in[3]);
  return (uint32_t)((in[0] & ~mask) | ((uint64_t)in[1] << in[2] & mask));
}

static int64_t extract_field(Interpreter *m, uint32_t bits, uint32_t offset, uint32_t count,
                             bool is_signed) {
  uint64_t mask = field_mask(m, offset, count);
  int64_t field = (int64_t)((bits & mask) >> offset);
  return is_signed && count && field >> (count - 1) ? field - ((int64_t)1 << count) : field;
}

static uint32_t count_ones(uint32_t bits) {
  uint32_t count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

static uint32_t reverse_bits(uint32_t bits) {
  uint32_t reversed = 0;
  for (int i = 0; i < 32; i++) reversed |= (bits >> i & 1) << (31 - i);
  return reversed;
}

// -1 if no bit is set.
static int highest_bit(uint32_t bits) {
  int position = -1;
  for (; bits; bits >>= 1) position++;
  return position;
}

static int64_t packed_dot(Interpreter *m, uint32_t a, uint32_t b, bool is_signed) {
  int64_t sum = 0;
  for (uint32_t offset = 0; offset < 32; offset += 8)
    sum += extract_field(m, a, offset, 8, is_signed) * extract_field(m, b, offset, 8, is_signed);
  return sum;
}

// -------------------------------------------------------------------------------------------------

// No lane's result is this.
#define NOT_AN_INTEGER_OPERATION INT64_MIN

// The low 32 bits are the result.
static int64_t integer_lane(Interpreter *m, uint32_t op, const uint32_t *in) {
  uint32_t a = in[0], b = in[1];
  int64_t x = as_signed(a), y = as_signed(b);
  switch (op) {
    case SpvOpSNegate: return -x;
    case SpvOpIAdd: return a + b;
    case SpvOpISub: return a - b;
    case SpvOpIMul: return a * b;
    case SpvOpUDiv: return a / checked_divisor(m, a, b);
    case SpvOpSDiv: return x / checked_divisor(m, x, y);
    case SpvOpUMod: return remainder_of(m, a, b);
    case SpvOpSRem:
    case SpvOpSMod: return remainder_of(m, x, y);
    case SpvOpShiftLeftLogical: return a << checked_shift(m, b);
    case SpvOpShiftRightLogical: return a >> checked_shift(m, b);
    case SpvOpShiftRightArithmetic: return (uint32_t)((uint64_t)x >> checked_shift(m, b));
    case SpvOpNot: return ~a;
    case SpvOpLogicalNot: return !a;
    case SpvOpBitwiseAnd:
    case SpvOpLogicalAnd: return a & b;
    case SpvOpBitwiseOr:
    case SpvOpLogicalOr: return a | b;
    case SpvOpBitwiseXor: return a ^ b;
    case SpvOpIEqual:
    case SpvOpLogicalEqual: return a == b;
    case SpvOpINotEqual:
    case SpvOpLogicalNotEqual: return a != b;
    case SpvOpULessThan: return a < b;
    case SpvOpULessThanEqual: return a <= b;
    case SpvOpUGreaterThan: return a > b;
    case SpvOpUGreaterThanEqual: return a >= b;
    case SpvOpSLessThan: return x < y;
    case SpvOpSLessThanEqual: return x <= y;
    case SpvOpSGreaterThan: return x > y;
    case SpvOpSGreaterThanEqual: return x >= y;
    case SpvOpBitCount: return count_ones(a);
    case SpvOpBitReverse: return reverse_bits(a);
    case SpvOpBitFieldInsert: return insert_field(m, in);
    case SpvOpBitFieldUExtract: return extract_field(m, a, b, in[2], false);
    case SpvOpBitFieldSExtract: return extract_field(m, a, b, in[2], true);
    case GLSL(SAbs): return greater(x, -x);
    case GLSL(SSign): return (x > 0) - (x < 0);
    case GLSL(UMin): return lesser(a, b);
    case GLSL(SMin): return lesser(x, y);
    case GLSL(UMax): return greater(a, b);
    case GLSL(SMax): return greater(x, y);
    case GLSL(UClamp): return clamp(m, a, b, in[2]);
    case GLSL(SClamp): return clamp(m, x, y, as_signed(in[2]));
    case GLSL(FindILsb): return highest_bit(a & (0 - a));
    case GLSL(FindUMsb): return highest_bit(a);
    case GLSL(FindSMsb): return highest_bit(x < 0 ? ~a : a);
    default: return NOT_AN_INTEGER_OPERATION;
  }
}

static void compute_with_carry(Interpreter *m, const Operation *o) {
  Value a = operand_of(m, o, 0), b = operand_of(m, o, 1);
  for (uint32_t i = 0; i < a.type->words; i++) {
    uint64_t x = a.words[i], y = b.words[i];
    uint64_t wide = o->op == SpvOpIAddCarry ? x + y : o->op == SpvOpISubBorrow ? x - y : x * y;
    uint32_t high = (uint32_t)(wide >> 32);
    o->result.words[i] = (uint32_t)wide;
    o->result.words[a.type->words + i] = o->op == SpvOpISubBorrow ? high & 1 : high;
  }
}

// Whether each lane of the result comes from the same lane of the operands, which are all ids.
static bool is_lanewise(uint32_t op) {
  return (op >= SpvOpSNegate && op <= SpvOpSMod) ||
         (op >= SpvOpLogicalEqual && op <= SpvOpBitCount && op != SpvOpSelect) || op > GLSL_BASE;
}

static bool compute_lanes(Interpreter *m, const Operation *o) {
  for (uint32_t lane = 0; lane < o->result.type->words; lane++) {
    uint32_t in[4] = {0};
    for (uint32_t i = 0; i < o->operand_count; i++) {
      Value operand = operand_of(m, o, i);
      if (operand.type->width & ~32U) return false;
      in[i] = lane_of(operand, lane);
    }
    int64_t result = integer_lane(m, o->op, in);
    if (result == NOT_AN_INTEGER_OPERATION) return false;
    o->result.words[lane] = (uint32_t)result;
  }
  return true;
}

bool machine_compute_integer(Interpreter *m, const Operation *o) {
  if (is_lanewise(o->op)) return compute_lanes(m, o);
  switch (o->op) {
    case SpvOpIAddCarry:
    case SpvOpISubBorrow:
    case SpvOpUMulExtended: compute_with_carry(m, o); return true;
    case SpvOpSDot:
    case SpvOpUDot:
      // The third operand says that the vectors are packed.
      if (o->operand_count < 3) return false;
      o->result.words[0] = (uint32_t)packed_dot(m, operand_of(m, o, 0).words[0],
                                                operand_of(m, o, 1).words[0], o->op == SpvOpSDot);
      return true;
    default: return false;
  }
}
