// Override values that only a host can give, since the command refuses or merges them.

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include "woad.h"

// This needs the headers above.
#include <cmocka.h>

static woad_result *compile_with(const woad_override_value *values, size_t count) {
  const char *source = "override gain = 1.0;\noverride fast = false;\n@fragment fn main() {}";
  woad_module *module = woad_module_create(source, strlen(source), NULL);
  woad_compile_options options = {.overrides = values, .override_count = count};
  woad_result *result = woad_compile(module, &options);
  woad_module_destroy(module);
  return result;
}

static void assert_error(const woad_result *result, size_t index, uint32_t line, uint32_t column,
                         const char *message) {
  const woad_diagnostic *error = woad_result_diagnostic(result, index);
  assert_non_null(error);
  assert_string_equal(error->message, message);
  assert_int_equal(error->line, line);
  assert_int_equal(error->column, column);
}

static void a_value_must_be_finite(void **state) {
  (void)state;
  woad_result *result = compile_with((woad_override_value[]){{"gain", INFINITY}, {"fast", NAN}}, 2);
  assert_int_equal(woad_result_status(result), WOAD_INVALID_SHADER);
  assert_error(result, 0, 1, 10, "the value given for 'gain' is not a finite number");
  assert_error(result, 1, 2, 10, "the value given for 'fast' is not a finite number");
  woad_result_destroy(result);
}

static void a_key_may_not_repeat(void **state) {
  (void)state;
  woad_result *result = compile_with((woad_override_value[]){{"gain", 2}, {"gain", 2}}, 2);
  assert_int_equal(woad_result_status(result), WOAD_BAD_OPTION);
  assert_error(result, 0, 0, 0, "the override 'gain' is given a value twice");
  woad_result_destroy(result);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_value_must_be_finite),
      cmocka_unit_test(a_key_may_not_repeat),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
