// Which workarounds a device or a family gets. The ids are those that real devices report.

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include "api/workarounds.h"
#include "base/portable.h"

// This needs the headers above.
#include <cmocka.h>

#define MESA(major, minor) ((major##U << 22) | (minor##U << 12))

enum {
  ADRENO_EXACT = WOAD_WORKAROUND_ONE_ENTRY_POINT | WOAD_WORKAROUND_SCALAR_MIN_MAX |
                 WOAD_WORKAROUND_MATRIX_BY_POINTER,
  INEXACT = WOAD_WORKAROUND_GATHER_COMPARE_2D | WOAD_WORKAROUND_GATHER_COMPARE_CUBE_ARRAY,
  QUALCOMM = ADRENO_EXACT | (sizeof(void *) == 4 ? INEXACT : WOAD_WORKAROUND_GATHER_COMPARE_2D),
  MALI = WOAD_WORKAROUND_UNPACK_BY_ARITHMETIC | WOAD_WORKAROUND_ZEROING_BY_CODE,
  POWERVR = WOAD_WORKAROUND_SWITCH_AS_IF | WOAD_WORKAROUND_ZEROING_BY_CODE,
};

static void each_device_gets_its_own(void **state) {
  (void)state;
  static const struct {
    const char *name;
    woad_device device;
    uint32_t expected;
  } rows[] = {
      {"none", {0, 0x1912, 8}, 0},
      {"NVIDIA", {0x10DE, 0x1912, 4}, 0},
      {"lavapipe", {0x10005, 0, 13, MESA(22, 3)}, 0},
      {"Adreno", {0x5143, 0, 8}, QUALCOMM},
      {"Adreno with an unknown driver", {0x5143}, QUALCOMM},
      {"Adreno with Turnip", {0x5143, 0, 18}, WOAD_WORKAROUND_ONE_ENTRY_POINT},
      {"Mali", {0x13B5, 0, 9}, MALI},
      {"Mali with PanVK", {0x13B5, 0, 20}, WOAD_WORKAROUND_ZEROING_BY_CODE},
      {"PowerVR", {0x1010, 0, 7}, POWERVR},
      {"PowerVR with Mesa", {0x1010, 0, 25}, WOAD_WORKAROUND_ZEROING_BY_CODE},
      {"Xclipse", {0x144D, 0, 21}, WOAD_WORKAROUND_STORE_BY_EXCHANGE},
      {"RADV 25.2", {0x1002, 0, 3, MESA(25, 2) + 99}, WOAD_WORKAROUND_SIGN_BY_BITS},
      {"RADV 25.3", {0x1002, 0, 3, MESA(25, 3)}, 0},
      {"RADV 26.0", {0x1002, 0, 3, MESA(26, 0)}, 0},
      {"AMD's own driver", {0x1002, 0, 1, MESA(2, 0)}, 0},
      {"Skylake", {0x8086, 0x1912, 6}, WOAD_WORKAROUND_BROADCAST_F16_AS_U32},
      {"Comet Lake", {0x8086, 0x9BC5, 5}, WOAD_WORKAROUND_BROADCAST_F16_AS_U32},
      {"Tiger Lake", {0x8086, 0x9A49, 6}, 0},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    uint32_t chosen = choose_workarounds(&(woad_compile_options){.device = rows[i].device});
    if (chosen != rows[i].expected) fail_msg("%s gets 0x%x", rows[i].name, chosen);
  }
}

static uint32_t for_families(uint32_t families) {
  return choose_workarounds(&(woad_compile_options){.device_families = families});
}

static void a_family_gets_those_of_all_its_devices(void **state) {
  (void)state;
  assert_int_equal(for_families(WOAD_DEVICE_ADRENO), ADRENO_EXACT | INEXACT);
  assert_int_equal(for_families(WOAD_DEVICE_MALI), MALI);
  assert_int_equal(for_families(WOAD_DEVICE_POWERVR), POWERVR);
  assert_int_equal(for_families(WOAD_DEVICE_XCLIPSE), WOAD_WORKAROUND_STORE_BY_EXCHANGE);
  assert_int_equal(for_families(WOAD_DEVICE_RADV), WOAD_WORKAROUND_SIGN_BY_BITS);
  assert_int_equal(for_families(WOAD_DEVICE_INTEL), WOAD_WORKAROUND_BROADCAST_F16_AS_U32);
  assert_int_equal(for_families(WOAD_DEVICE_MALI | WOAD_DEVICE_POWERVR), MALI | POWERVR);
  assert_int_equal(for_families(WOAD_DEVICE_ANY), KNOWN_WORKAROUNDS & ~INEXACT);
}

static void the_host_has_the_last_word(void **state) {
  (void)state;
  woad_compile_options options = {
      .device = {0x13B5},
      .device_families = WOAD_DEVICE_RADV,
      .enabled_workarounds = WOAD_WORKAROUND_SWITCH_AS_IF | WOAD_WORKAROUND_SCALAR_MIN_MAX,
      .disabled_workarounds = WOAD_WORKAROUND_ZEROING_BY_CODE | WOAD_WORKAROUND_SCALAR_MIN_MAX,
  };
  assert_int_equal(choose_workarounds(&options), WOAD_WORKAROUND_UNPACK_BY_ARITHMETIC |
                                                     WOAD_WORKAROUND_SIGN_BY_BITS |
                                                     WOAD_WORKAROUND_SWITCH_AS_IF);
}

static void each_has_a_name(void **state) {
  (void)state;
  for (uint32_t bit = 1; bit; bit <<= 1)
    assert_int_equal(woad_workaround_name(bit) != NULL, (bit & KNOWN_WORKAROUNDS) != 0);
  assert_string_equal(woad_workaround_name(WOAD_WORKAROUND_SWITCH_AS_IF), "switch-as-if");
  assert_null(woad_workaround_name(0));
  assert_null(woad_workaround_name(MALI));
}

// Options that the host only zeroed name the device, and the requirements follow the workaround.
static void a_compile_follows_the_device(void **state) {
  (void)state;
  static const char source[] =
      "var<workgroup> n: u32; @compute @workgroup_size(1) fn main() { n++; }";
  woad_module *module = woad_module_create(source, strlen(source), NULL);
  woad_compile_options options = {.workgroup_zeroing = WOAD_ZEROING_NATIVE, .reflect = true};
  woad_result *native = woad_compile(module, &options);
  options.device.vendor_id = 0x13B5;
  woad_result *on_mali = woad_compile(module, &options);

  const woad_entry_point *entry = woad_reflection_entry_point(woad_result_reflection(native), 0);
  const woad_requirement *first = woad_entry_point_requirement(entry, 0);
  assert_int_equal(first->kind, WOAD_REQUIREMENT_FEATURE);
  assert_string_equal(first->name, "shaderZeroInitializeWorkgroupMemory");
  assert_ptr_equal(woad_reflection_requirement(woad_result_reflection(native), 0), first);
  assert_int_equal(woad_result_status(on_mali), WOAD_OK);
  assert_null(woad_reflection_requirement(woad_result_reflection(on_mali), 0));
  woad_result_destroy(native);
  woad_result_destroy(on_mali);
  woad_module_destroy(module);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_device_gets_its_own),
      cmocka_unit_test(a_family_gets_those_of_all_its_devices),
      cmocka_unit_test(the_host_has_the_last_word),
      cmocka_unit_test(each_has_a_name),
      cmocka_unit_test(a_compile_follows_the_device),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
