// The bits and digits of numbers, and what becomes of the infinities and NaNs that transforms make.

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

// After those, which it needs.
#include <cmocka.h>

#include "sem/builtin.h"
#include "sem/evaluate.h"
#include "tests/runner/malloc_heap.h"

static Heap heap = MALLOC_HEAP;
static Context context = {.arena = {.heap = &heap}, .scratch = {.heap = &heap}};

static int release_memory(void **state) {
  (void)state;
  arena_release(&context.arena);
  arena_release(&context.scratch);
  return 0;
}

static const char *digits_of(double value, Scalar scalar) {
  Text text = {.arena = &context.scratch};
  lane_print(&text, (Lane){.real = value}, scalar);
  return text_string(&text);
}

static void every_f16_keeps_its_bits(void **state) {
  (void)state;
  for (uint32_t bits = 0; bits <= UINT16_MAX; bits++)
    assert_int_equal(lane_to_bits(lane_from_bits(bits, SCALAR_F16), SCALAR_F16), bits);
}

static void f16_rounds_to_nearest_and_ties_to_even(void **state) {
  (void)state;
  for (uint32_t bits = 0; bits < 0x7bff; bits++) {
    double below = lane_from_bits(bits, SCALAR_F16).real;
    double above = lane_from_bits(bits + 1, SCALAR_F16).real;
    double tie = (below + above) / 2;
    assert_true(real_round_to(tie, SCALAR_F16) == (bits & 1 ? above : below));
    assert_true(real_round_to(nextafter(tie, 0), SCALAR_F16) == below);
    assert_true(real_round_to(-nextafter(tie, INFINITY), SCALAR_F16) == -above);
  }
  assert_true(real_round_to(65519.9, SCALAR_F16) == 65504);
  assert_true(isinf(real_round_to(65520, SCALAR_F16)));
}

static void f32_agrees_with_the_processor(void **state) {
  (void)state;
  for (uint64_t wide = 1; wide <= UINT32_MAX; wide += 200003) {
    uint32_t bits = (uint32_t)wide;
    float value;
    memcpy(&value, &bits, sizeof value);
    Lane lane = lane_from_bits(bits, SCALAR_F32);
    assert_int_equal(lane_to_bits(lane, SCALAR_F32), bits);
    if (isnan(value)) continue;
    assert_true(lane.real == value);
    assert_true(strtof(digits_of(value, SCALAR_F32), NULL) == value);
  }
}

static void digits_are_short_and_in_range(void **state) {
  (void)state;
  assert_string_equal(digits_of(0.1F, SCALAR_F32), "0.1");
  assert_string_equal(digits_of(0.1F, SCALAR_ABSTRACT_FLOAT), "0.10000000149011612");
  assert_string_equal(digits_of(-0.0, SCALAR_F32), "-0.0");
  assert_string_equal(digits_of(65504, SCALAR_F16), "65504.0");
  assert_string_equal(digits_of(0x1p-24, SCALAR_F16), "6e-08");
  // 3.4028235e+38 is nearer to it than to any other f32, but is out of range.
  assert_string_equal(digits_of(FLT_MAX, SCALAR_F32), "3.402823466e+38");
}

static const Expr *constant_expr(const Type *type, uint32_t bits) {
  Expr *expr = expr_new(&context.arena, EXPR_CONSTANT, NO_SPAN, 0);
  expr->type = type;
  expr->value = constant_splat(&context.arena, type, lane_from_bits(bits, type->scalar));
  return expr;
}

static void a_nan_is_moved_but_not_computed_with(void **state) {
  (void)state;
  const uint32_t signalling_nan = 0xff800001;
  Evaluator evaluator = evaluator_new(&context);
  Expr *call = expr_new(&context.arena, EXPR_BUILTIN, NO_SPAN, 3);
  call->op = BUILTIN_SELECT;
  call->type = type_f32();
  call->operands[0] = constant_expr(type_f32(), 0);
  call->operands[1] = constant_expr(type_f32(), signalling_nan);
  call->operands[2] = constant_expr(type_bool(), true);
  const Constant *chosen = evaluate_expr(&evaluator, call);
  assert_int_equal(lane_to_bits(chosen->lanes[0], SCALAR_F32), signalling_nan);

  assert_null(evaluate_conversion(&evaluator, chosen, type_i32()));
  call->op = BUILTIN_MAX;
  call->count = 2;
  assert_null(evaluate_expr(&evaluator, call));
  assert_non_null(strstr(evaluator.failure, "an operand is not finite"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_f16_keeps_its_bits),
      cmocka_unit_test(f16_rounds_to_nearest_and_ties_to_even),
      cmocka_unit_test(f32_agrees_with_the_processor),
      cmocka_unit_test(digits_are_short_and_in_range),
      cmocka_unit_test(a_nan_is_moved_but_not_computed_with),
  };
  return cmocka_run_group_tests(tests, NULL, release_memory);
}
