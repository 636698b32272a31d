// Results do not depend on the host's locale or floating-point environment, on the seed, or on what
// follows the source in memory. Meson builds the locales, and names their folder in LOCPATH.

#include <fenv.h>
#include <float.h>
#include <locale.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/portable.h"
#include "tests/unit/transcript.h"

static void check_locales(woad_source source, Transcript usual) {
  static const struct {
    const char *name, *point;
  } locales[] = {{"de_DE", ","}, {"ps_AF", "\u066b"}};
  for (size_t i = 0; i < COUNT_OF(locales); i++) {
    assert_non_null(setlocale(LC_ALL, locales[i].name));
    assert_string_equal(localeconv()->decimal_point, locales[i].point);
    assert_same_transcript(source, transcribe(source, (woad_module_options){0}), usual);
  }
  assert_non_null(setlocale(LC_ALL, "C"));
}

static void any_locale(void **state) {
  (void)state;
  if (!getenv("LOCPATH")) fail_msg("LOCPATH is not set: run this with 'meson test'");
  for_each_shader(check_locales);
}

static void check_rounding_modes(woad_source source, Transcript usual) {
  static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  for (size_t i = 0; i < COUNT_OF(modes); i++) {
    assert_int_equal(fesetround(modes[i]), 0);
    assert_same_transcript(source, transcribe(source, (woad_module_options){0}), usual);
    assert_int_equal(fegetround(), modes[i]);
  }
  assert_int_equal(fesetround(FE_TONEAREST), 0);
}

static void any_rounding_mode(void **state) {
  (void)state;
  for_each_shader(check_rounding_modes);
}

// Standard C cannot flush subnormal numbers to zero, as most game engines do.
static void flush_subnormals(void) {
#if defined(__x86_64__)
  enum { FLUSH_TO_ZERO = 1 << 15, DENORMALS_ARE_ZERO = 1 << 6 };
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | FLUSH_TO_ZERO | DENORMALS_ARE_ZERO);
#elif defined(__aarch64__)
  __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)1 << 24));
#else
  skip();
#endif
}

static bool flushes_subnormals(void) {
  volatile float least = FLT_MIN, half = least / 2;
  return half == 0;
}

static void check_flushing(woad_source source, Transcript usual) {
  flush_subnormals();
  Transcript flushed = transcribe(source, (woad_module_options){0});
  assert_true(flushes_subnormals());
  assert_int_equal(fesetenv(FE_DFL_ENV), 0);
  assert_same_transcript(source, flushed, usual);
}

static void flushing_to_zero(void **state) {
  (void)state;
  // Each phase has a subnormal number of its own: the module, the compile and the reflection.
  static const char text[] =
      "const tiny: f32 = 1e-40; const_assert bitcast<u32>(tiny) != 0;"
      "override small: f32 = 2e-40;"
      "@fragment fn main() -> @location(0) f32 { return small / 2; }";
  woad_source source = {"subnormals", text, sizeof text - 1};
  Transcript usual = transcribe(source, (woad_module_options){0});
  assert_memory_equal(usual.bytes, "status 0", 8);
  check_flushing(source, usual);
  free(usual.bytes);
  for_each_shader(check_flushing);
}

// A processor that cannot trap leaves the traps off, and then only the flags are tested.
static void check_traps_and_flags(woad_source source, Transcript usual) {
  assert_int_equal(feclearexcept(FE_ALL_EXCEPT), 0);
  (void)feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW | FE_INEXACT);
  assert_int_equal(feraiseexcept(FE_UNDERFLOW), 0);
  int traps = fegetexcept(), flags = fetestexcept(FE_ALL_EXCEPT);
  Transcript trapping = transcribe(source, (woad_module_options){0});
  assert_int_equal(fegetexcept(), traps);
  assert_int_equal(fetestexcept(FE_ALL_EXCEPT), flags);
  assert_int_equal(fesetenv(FE_DFL_ENV), 0);
  assert_same_transcript(source, trapping, usual);
}

static void traps_and_flags_stay_the_hosts(void **state) {
  (void)state;
  for_each_shader(check_traps_and_flags);
}

static void check_seeds(woad_source source, Transcript usual) {
  static const uint64_t seeds[] = {1, UINT64_MAX};
  for (size_t i = 0; i < COUNT_OF(seeds); i++) {
    woad_module_options options = {.hash_seed = seeds[i]};
    assert_same_transcript(source, transcribe(source, options), usual);
  }
}

static void any_seed(void **state) {
  (void)state;
  for_each_shader(check_seeds);
}

// Each prefix stops in the middle of some token, where a lexer wants to look further.
static void a_source_may_end_with_its_page(void **state) {
  (void)state;
  static const char text[] =
      "const \u00e9t\u00e9 = 0x1.8p+1f + 15e-1; /* a /* b */ */ // c\r\n"
      "fn f(a: array<vec2<i32>, 2>) -> i32 { var b = a[0].x; b >>= 1; return b; }";
  size_t page = (size_t)sysconf(_SC_PAGESIZE);
  char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  assert_true(pages != MAP_FAILED);
  assert_int_equal(mprotect(pages + page, page, PROT_NONE), 0);
  for (size_t length = 0; length < sizeof text; length++) {
    woad_source source = {"prefix", memcpy(pages + page - length, text, length), length};
    Transcript usual = transcribe((woad_source){"prefix", text, length}, (woad_module_options){0});
    assert_same_transcript(source, transcribe(source, (woad_module_options){0}), usual);
    if (length == sizeof text - 1) assert_memory_equal(usual.bytes, "status 0", 8);
    free(usual.bytes);
  }
  assert_int_equal(munmap(pages, 2 * page), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_locale),       cmocka_unit_test(any_rounding_mode),
      cmocka_unit_test(flushing_to_zero), cmocka_unit_test(traps_and_flags_stay_the_hosts),
      cmocka_unit_test(any_seed),         cmocka_unit_test(a_source_may_end_with_its_page),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
