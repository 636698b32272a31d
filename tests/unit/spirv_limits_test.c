// SPIR-V's universal limits. The shaders that meet them are too long to keep as files.

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "woad.h"

// This needs the headers above.
#include <cmocka.h>

// Some text, `count` times. A '#' in it is the number of the repeat.
typedef struct Piece {
  const char *text;
  int count;
} Piece;

#define PIECES(...) ((const Piece[]){__VA_ARGS__, {NULL, 0}})
#define MAIN "@compute @workgroup_size(1) fn main() {"

static void write_piece(FILE *out, const char *text, int number) {
  for (; *text; text++) (void)(*text == '#' ? fprintf(out, "%d", number) : fputc(*text, out));
}

static woad_result *compile(const Piece *pieces) {
  char *source;
  size_t length;
  FILE *out = open_memstream(&source, &length);
  for (; pieces->text; pieces++)
    for (int i = 0; i < pieces->count; i++) write_piece(out, pieces->text, i);
  assert_int_equal(fclose(out), 0);
  woad_module *module = woad_module_create(source, length, NULL);
  free(source);
  if (woad_module_status(module) != WOAD_OK)
    fail_msg("%s", woad_module_diagnostic(module, 0)->message);
  woad_result *result = woad_compile(module, NULL);
  woad_module_destroy(module);
  return result;
}

static void assert_compiles(const Piece *pieces) {
  woad_result *result = compile(pieces);
  assert_int_equal(woad_result_status(result), WOAD_OK);
  woad_result_destroy(result);
}

static void assert_limit(uint32_t line, const char *message, const Piece *pieces) {
  woad_result *result = compile(pieces);
  assert_int_equal(woad_result_status(result), WOAD_LIMIT_EXCEEDED);
  assert_null(woad_result_spirv(result, NULL));
  assert_string_equal(woad_result_diagnostic(result, 0)->message, message);
  assert_int_equal(woad_result_diagnostic(result, 0)->line, line);
  woad_result_destroy(result);
}

#define SHORT_CIRCUITS(depth)                                                                   \
  PIECES({"fn f() -> bool { return true; }" MAIN "_ =", 1}, {" f() && (\n", depth}, {"f()", 1}, \
         {")", depth}, {"; }", 1})

static void control_flow_depth(void **state) {
  (void)state;
  assert_compiles(SHORT_CIRCUITS(1023));
  assert_limit(1025, "control flow is nested past the limit of 1023 levels", SHORT_CIRCUITS(1024));
}

static void an_else_if_chain_does_not_nest(void **state) {
  (void)state;
  assert_compiles(PIECES({"var<private> n: i32;" MAIN, 1}, {"if n == # { n++; } else ", 5000},
                         {"{ n--; } }", 1}));
}

#define LONG_ARRAY(element, count) \
  PIECES({MAIN "var x = 1;\nlet a = array(", 1}, {element, count}, {"); x = a[x]; }", 1})

static void instruction_length(void **state) {
  (void)state;
  const char *message = "this needs a SPIR-V instruction of more than the limit of 65535 words";
  assert_compiles(LONG_ARRAY("x,", 65532));
  assert_limit(2, message, LONG_ARRAY("x,", 65533));
  assert_compiles(LONG_ARRAY("7,", 65532));
  assert_limit(2, message, LONG_ARRAY("7,", 65533));
  assert_limit(2, message,
               PIECES({"@compute @workgroup_size(1)\nfn ", 1}, {"name", 65535}, {"() {}", 1}));
}

#define GLOBALS(count) \
  PIECES({"var<private> v#: i32;", count}, {MAIN, 1}, {"v#++;\n", count}, {"}", 1})

static void global_variables(void **state) {
  (void)state;
  assert_compiles(GLOBALS(65535));
  assert_limit(65536, "the shader needs more than the limit of 65535 variables at module scope",
               GLOBALS(65536));
}

static void local_variables(void **state) {
  (void)state;
  assert_limit(1, "this function needs more than the limit of 524287 variables",
               PIECES({MAIN, 1}, {"\n{ var v: i32; }", 524288}, {"}", 1}));
}

// A sum of matrices takes 13 ids.
static void ids(void **state) {
  (void)state;
  assert_limit(1, "the shader needs more than the limit of 4194303 SPIR-V ids",
               PIECES({"var<private> p: mat4x4f;" MAIN "let m = p;", 1},
                      {"p = m+m+m+m+m+m+m+m+m+m+m;", 33000}, {"}", 1}));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(control_flow_depth), cmocka_unit_test(an_else_if_chain_does_not_nest),
      cmocka_unit_test(instruction_length), cmocka_unit_test(global_variables),
      cmocka_unit_test(local_variables),    cmocka_unit_test(ids),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
