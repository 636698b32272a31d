// What WGSL's operators and built-in functions give for integers and bools.

#include "tests/fuzz/generator/program.h"
#include "woad.h"

static int64_t widen(Scalar scalar, uint32_t word) {
  return scalar == I32 ? (int32_t)word : (int64_t)word;
}

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t greatest(int64_t a, int64_t b) { return a > b ? a : b; }
static uint32_t bit_at(uint32_t word, uint32_t place) { return word >> place & 1; }

static uint32_t count_ones(uint32_t word) { return word ? (word & 1) + count_ones(word >> 1) : 0; }
static uint32_t bit_width(uint32_t word) { return word ? 1 + bit_width(word >> 1) : 0; }

static uint32_t reverse(uint32_t word) {
  for (uint32_t width = 16, mask = 0xffff; width; width /= 2, mask ^= mask << width)
    word = (word & mask) << width | (word >> width & mask);
  return word;
}

static uint32_t extract(Scalar scalar, uint32_t word, uint32_t offset, uint32_t count) {
  uint32_t result = 0, bit = 0;
  for (uint32_t i = 0; i < 32; i++) {
    bool is_in_field = i < count && (uint64_t)offset + i < 32;
    bit = is_in_field ? bit_at(word, offset + i) : bit && scalar == I32;
    result |= bit << i;
  }
  return result;
}

static uint32_t insert(uint32_t word, uint32_t field, uint32_t offset, uint32_t count) {
  for (uint32_t i = 0; i < count && (uint64_t)offset + i < 32; i++)
    word = (word & ~(1u << (offset + i))) | bit_at(field, i) << (offset + i);
  return word;
}

static uint32_t dot_bytes(Scalar scalar, uint32_t a, uint32_t b) {
  uint32_t sum = 0;
  for (uint32_t i = 0; i < 32; i += 8) sum += extract(scalar, a, i, 8) * extract(scalar, b, i, 8);
  return sum;
}

// Wraps to 32 bits only at the end, so MIN / -1 needs no case of its own.
static int64_t operate_wide(Operation operation, Scalar scalar, const uint32_t lanes[4]) {
  uint32_t x = lanes[0], y = lanes[1];
  int64_t a = widen(scalar, x), b = widen(scalar, y);
  switch (operation) {
    case ADD: return a + b;
    case SUBTRACT: return a - b;
    case MULTIPLY:
    case DOT: return (uint32_t)(x * y);
    case DIVIDE: return b ? a / b : a;
    case REMAINDER: return b ? a % b : 0;
    case AND:
    case AND_THEN: return a & b;
    case OR:
    case OR_ELSE: return a | b;
    case XOR: return a ^ b;
    case SHIFT_LEFT: return a * ((int64_t)1 << y % 32);
    case SHIFT_RIGHT: return extract(scalar, x, y % 32, 32);
    case MIN: return least(a, b);
    case MAX: return greatest(a, b);
    case CLAMP: return least(greatest(a, b), widen(scalar, lanes[2]));
    case SELECT: return lanes[2] ? b : a;
    case NEGATE: return -a;
    case COMPLEMENT: return ~a;
    case ABS: return greatest(a, -a);
    case SIGN: return (a > 0) - (a < 0);
    case COUNT_ONES: return count_ones(x);
    case LEADING_ZEROS: return 32 - bit_width(x);
    case TRAILING_ZEROS: return 32 - bit_width(reverse(x));
    case FIRST_LEADING: return (int64_t)bit_width(a < 0 ? ~x : x) - 1;
    case FIRST_TRAILING: return (int64_t)bit_width(x & (0 - x)) - 1;
    case REVERSE: return reverse(x);
    case EXTRACT: return extract(scalar, x, y, lanes[2]);
    case INSERT: return insert(x, y, lanes[2], lanes[3]);
    case DOT_U8: return dot_bytes(U32, x, y);
    case DOT_I8: return dot_bytes(I32, x, y);
    case LESS: return a < b;
    case LESS_EQUAL: return a <= b;
    case GREATER: return a > b;
    case GREATER_EQUAL: return a >= b;
    case EQUAL: return a == b;
    case NOT_EQUAL: return a != b;
    case TO_BOOL: return a != 0;
    case NOT: return !a;
    case REPLACE: return b;
    default: return a;
  }
}

uint32_t operate(Operation operation, Scalar scalar, const uint32_t lanes[4]) {
  return (uint32_t)operate_wide(operation, scalar, lanes);
}

uint32_t needed_guard(Operation operation, Scalar scalar, const uint32_t lanes[4]) {
  int64_t a = widen(scalar, lanes[0]), b = widen(scalar, lanes[1]);
  switch (operation) {
    case DIVIDE:
    case REMAINDER: return !b || (a == INT32_MIN && b == -1) ? WOAD_GUARD_DIVISION : 0;
    case SHIFT_LEFT:
    case SHIFT_RIGHT: return lanes[1] >= 32 ? WOAD_GUARD_SHIFTS : 0;
    case EXTRACT: return (uint64_t)lanes[1] + lanes[2] > 32 ? WOAD_GUARD_BIT_RANGES : 0;
    case INSERT: return (uint64_t)lanes[2] + lanes[3] > 32 ? WOAD_GUARD_BIT_RANGES : 0;
    default: return 0;
  }
}

bool is_error_if_constant(Operation operation, Scalar scalar, const uint32_t lanes[4]) {
  if (needed_guard(operation, scalar, lanes)) return true;
  int64_t result = operate_wide(operation, scalar, lanes);
  switch (operation) {
    case SHIFT_LEFT: return result != widen(scalar, (uint32_t)result);
    case CLAMP: return widen(scalar, lanes[1]) > widen(scalar, lanes[2]);
    case AS_F32: return extract(U32, lanes[0], 23, 8) == 0xff;
    default: return false;
  }
}
