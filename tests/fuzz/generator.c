// Fuzz target: a generated program compiles under any options, and on lavapipe it leaves in its
// buffers what the generator's own evaluator does, padding included.

#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/generator/program.h"
#include "tests/fuzz/validate.h"
#include "tests/gpu/runner/gpu.h"
#include "woad.h"

enum { OPTION_BYTES = 16, UNIFORM_DESCRIPTOR = 6, STORAGE_DESCRIPTOR = 7 };

typedef struct Trial {
  const Program *program;
  char *source;
  size_t source_length;
  uint32_t *before, *after;  // the evaluator's memory
  woad_compile_options options;
  woad_override_value overrides[MAX_GLOBALS];
  char keys[MAX_GLOBALS][4];
  GpuConstant constants[MAX_GLOBALS];
  GpuBinding bindings[MAX_GLOBALS];
  GpuShader shader;
} Trial;

// Lavapipe 22 leaks a little for some pipelines. LeakSanitizer looks for a function of this name.
const char *__lsan_default_suppressions(void);  // NOLINT(bugprone-reserved-identifier)
const char *__lsan_default_suppressions(void) { return "leak:libvulkan_lvp.so"; }

static _Noreturn void fail(const Trial *t, const char *what, const char *detail) {
  const woad_compile_options *o = &t->options;
  fprintf(stderr,
          "%s\n// target %d, features %#x, disabled_guards %#x, workgroup_zeroing %d, derived_ids "
          "%u,\n// keep_bitcasts %d, spec_constants %d, debug_info %d\n",
          t->source, o->target, o->features, o->disabled_guards, o->workgroup_zeroing,
          o->derived_ids, o->keep_bitcasts, o->spec_constants, o->debug_info);
  for (size_t i = 0; i < o->override_count; i++)
    fprintf(stderr, "// override %s = %.0f\n", o->overrides[i].key, o->overrides[i].value);
  for (size_t i = 0; i < t->shader.constant_count; i++)
    fprintf(stderr, "// specialize %u = %#x\n", t->constants[i].id, t->constants[i].bits);
  finding(what, detail);
}

static void choose_options(Trial *t, Bytes *bytes, uint32_t needed_guards) {
  woad_compile_options *options = &t->options;
  options->target = take_choice(bytes, WOAD_TARGET_VULKAN_1_3 + 1);
  // Not the Vulkan memory model, under which lavapipe 22 can skip the stores that follow a loop
  // that only some invocations run.
  options->features = take_choice(bytes, WOAD_FEATURE_VULKAN_MEMORY_MODEL);
  // Without woad's counter in it, lavapipe 22 can end a loop after one pass, if it has a `break` as
  // well as a `break if` that compares with a constant.
  needed_guards |= WOAD_GUARD_LOOP_BOUNDS;
  uint32_t guards = take_choice(bytes, 2 * WOAD_GUARD_BIT_RANGES);
  if (take_choice(bytes, 2)) options->disabled_guards = guards & ~needed_guards;
  options->workgroup_zeroing = take_choice(bytes, WOAD_ZEROING_OFF + !t->program->needs_zeroing);
  options->derived_ids = take_choice(bytes, 2) * WOAD_DERIVE_LOCAL_INDEX;
  options->keep_bitcasts = take_choice(bytes, 3) == 2;
  options->debug_info = take_choice(bytes, 4) == 3;
  options->spec_constants = take_choice(bytes, 2);
  options->overrides = t->overrides;
}

static void give_override(Trial *t, uint32_t id, bool specializes) {
  const Symbol *symbol = t->program->globals[id];
  uint32_t bits = symbol->value->words[0];
  double value = symbol->type->scalar == I32 ? (double)(int32_t)bits : (double)bits;
  snprintf(t->keys[id], sizeof *t->keys, "%u", id);
  // One whose initializer uses a specialization constant is not one itself.
  if (specializes && !(symbol->initializer && symbol->initializer->stage == OVERRIDE))
    t->constants[t->shader.constant_count++] = (GpuConstant){id, sizeof bits, bits};
  else
    t->overrides[t->options.override_count++] = (woad_override_value){t->keys[id], value};
}

// Buffers start with edge values, and the rest of memory is written before it is read.
static void fill_buffers(Trial *t) {
  const Program *program = t->program;
  uint32_t state = program->data_seed;
  for (uint32_t i = 0; i < program->global_count; i++) {
    const Symbol *symbol = program->globals[i];
    for (uint32_t j = 0; symbol->space >= STORAGE && j < symbol->type->size; j++)
      t->before[symbol->address + j] = t->after[symbol->address + j] =
          edge_word(next_random(&state));
  }
}

static woad_result *compile(Trial *t) {
  woad_module *module = woad_module_create(t->source, t->source_length, NULL);
  woad_result *result = woad_compile(module, &t->options);
  const woad_diagnostic *error = woad_module_diagnostic(module, 0);
  if (woad_module_status(module) == WOAD_OK) error = woad_result_diagnostic(result, 0);
  t->shader.words = woad_result_spirv(result, &t->shader.word_count);
  if (!t->shader.words) {
    char detail[512] = "";
    if (error)
      snprintf(detail, sizeof detail, "%u:%u: %s", error->line, error->column, error->message);
    fail(t, "a valid program was rejected", detail);
  }
  woad_module_destroy(module);
  spv_diagnostic fault = validator_fault_under(&t->options, t->shader.words, t->shader.word_count);
  if (fault) fail(t, "invalid SPIR-V", fault->error);
  return result;
}

// A uniform buffer's size is rounded up, since woad may declare it as an array of vec4u.
static void bind_buffers(Trial *t, Gpu *gpu) {
  for (uint32_t i = 0; i < t->program->global_count; i++) {
    const Symbol *symbol = t->program->globals[i];
    if (symbol->space < STORAGE) continue;
    bool is_uniform = symbol->space == UNIFORM;
    size_t size = symbol->type->size * sizeof(uint32_t);
    GpuResource buffer = gpu_buffer(gpu, is_uniform ? (size + 15) / 16 * 16 : size,
                                    t->before + symbol->address, size);
    t->bindings[t->shader.binding_count++] =
        (GpuBinding){0, i, is_uniform ? UNIFORM_DESCRIPTOR : STORAGE_DESCRIPTOR, buffer};
  }
}

static void compare_buffer(const Trial *t, Gpu *gpu, const GpuBinding *binding) {
  const Symbol *symbol = t->program->globals[binding->binding];
  size_t size;
  const uint32_t *got = gpu_read(gpu, binding->resource, &size);
  const uint32_t *wanted = t->after + symbol->address;
  for (uint32_t i = 0; i < symbol->type->size && !symbol->is_unchecked; i++) {
    if (got[i] == wanted[i]) continue;
    char detail[128];
    snprintf(detail, sizeof detail, "word %u of v%u is %#x, not %#x", i, symbol->name, got[i],
             wanted[i]);
    fail(t, "a wrong result", detail);
  }
}

static void compile_and_run(Trial *t) {
  static Gpu *gpu;
  setenv("MESA_SHADER_CACHE_DISABLE", "true", false);  // no program comes twice
  if (!gpu) gpu = gpu_open();
  if (!gpu) finding("cannot run", "there is no lavapipe with Vulkan 1.3");
  FILE *text = open_memstream(&t->source, &t->source_length);
  REQUIRE(text);
  print_program(text, t->program);
  fclose(text);

  woad_result *result = compile(t);
  bind_buffers(t, gpu);
  gpu_dispatch(gpu, &t->shader, "main", (uint32_t[]){2, 1, 1});
  for (size_t i = 0; i < t->shader.binding_count; i++) compare_buffer(t, gpu, &t->bindings[i]);
  gpu_reset(gpu);
  woad_result_destroy(result);
  free(t->source);
}

// It gives -1, which keeps an input out of libFuzzer's corpus, for a program that runs too long.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Bytes bytes = {data, size}, option_bytes = take_slice(&bytes, OPTION_BYTES);
  const Program *program = generate_program(bytes);
  uint32_t *memory = calloc(program->memory_size, 2 * sizeof *memory), needed_guards;
  REQUIRE(memory);
  Trial t = {program, .before = memory, .after = memory + program->memory_size,
             .shader = {.bindings = t.bindings, .constants = t.constants}};
  fill_buffers(&t);
  bool ends = evaluate_program(program, t.after, &needed_guards);
  choose_options(&t, &option_bytes, needed_guards);
  for (uint32_t i = 0; i < program->global_count; i++)
    if (program->globals[i]->is_from_host)
      give_override(&t, i, t.options.spec_constants && take_choice(&option_bytes, 4));
  if (ends) compile_and_run(&t);
  free(memory);
  return ends ? 0 : -1;
}
