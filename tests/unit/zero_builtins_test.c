// What only the library's callers can ask for: the command offers no output to zero.

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include "woad.h"

// This needs the headers above.
#include <cmocka.h>

static void an_output_cannot_be_zeroed(void **state) {
  (void)state;
  const char *source = "@fragment fn main() {}";
  woad_module *module = woad_module_create(source, strlen(source), NULL);
  woad_compile_options options = {
      .zeroed_builtins = 1 << WOAD_BUILTIN_FRAG_DEPTH | 1 << WOAD_BUILTIN_SAMPLE_MASK,
  };
  woad_result *result = woad_compile(module, &options);
  assert_int_equal(woad_result_status(result), WOAD_BAD_OPTION);
  const woad_diagnostic *error = woad_result_diagnostic(result, 0);
  assert_string_equal(error->message, "'frag_depth' cannot be zeroed, since it is not an input");
  assert_int_equal(error->line, 0);
  assert_null(woad_result_diagnostic(result, 1));
  woad_result_destroy(result);
  woad_module_destroy(module);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(an_output_cannot_be_zeroed)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
