// The constant tables agree with the code that searches them.

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "sem/builtin.h"
#include "sem/interface.h"
#include "sem/predeclared.h"

// The search is binary, so this fails if builtins.def is out of order.
static void each_builtin_function_is_found_by_its_name(void **state) {
  (void)state;
  for (uint32_t builtin = OP_COUNT; builtin < BUILTIN_COUNT; builtin++) {
    Predeclared found = predeclared_find(builtins[builtin].name);
    assert_int_equal(found.kind, PREDECLARED_FUNCTION);
    assert_int_equal(found.value, builtin);
  }
}

static void near_misses_are_not_predeclared(void **state) {
  (void)state;
  static const char *const names[] = {"vec1f", "vec5",  "vec3ff",  "vec3b", "mat2x2i",
                                      "mat2",  "mat2x", "texture", "f"};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    assert_int_equal(predeclared_find(names[i]).kind, PREDECLARED_NONE);
}

static void each_fixed_type_stands_at_its_id(void **state) {
  (void)state;
  for (uint32_t id = 0; id < TYPE_ID_FIRST_INTERNED; id++) {
    const Type *type = &fixed_types[id];
    assert_int_equal(type->id, id);
    if (type_has_lanes(type)) assert_ptr_equal(type_with_scalar(type, type->scalar), type);
  }
}

static void public_names_follow_their_enums(void **state) {
  (void)state;
  assert_string_equal(woad_builtin_name(WOAD_BUILTIN_VERTEX_INDEX), "vertex_index");
  assert_string_equal(woad_builtin_name(WOAD_BUILTIN_SAMPLE_MASK), "sample_mask");
  assert_string_equal(woad_builtin_name(WOAD_BUILTIN_NUM_SUBGROUPS), "num_subgroups");
  assert_null(woad_builtin_name(WOAD_BUILTIN_NONE));
  assert_null(woad_builtin_name(VALUE_POINT_SIZE));
  assert_string_equal(woad_extension_name(WOAD_EXTENSION_F16), "f16");
  assert_string_equal(woad_extension_name(WOAD_EXTENSION_BUFFER_VIEW), "buffer_view");
  assert_null(woad_extension_name(WOAD_EXTENSION_F16 | WOAD_EXTENSION_SUBGROUPS));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_builtin_function_is_found_by_its_name),
      cmocka_unit_test(near_misses_are_not_predeclared),
      cmocka_unit_test(each_fixed_type_stands_at_its_id),
      cmocka_unit_test(public_names_follow_their_enums),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
