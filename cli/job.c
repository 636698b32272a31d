#include "job.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "alloc.h"
#include "c_header.h"

static const char *const extensions[] = {
    [FORMAT_SPV] = "spv", [FORMAT_C] = "h", [FORMAT_WGSL] = "wgsl"};

// One module that a job makes, and the files that it goes to.
typedef struct Unit {
  Job *job;
  const woad_source *source;
  const char *entry_point;  // with --split
  Output *code;
} Unit;

static void append_bytes(Bytes *bytes, const void *data, size_t size) {
  bytes->data = allocated(realloc(bytes->data, bytes->size + size + 1));
  if (size) memcpy(bytes->data + bytes->size, data, size);
  bytes->size += size;
}

// -------------------------------------------------------------------------------------------------
// Paths

// "blur.spv", or "blur.main.spv" with --split.
static char *new_file_name(const Unit *unit, const char *extension) {
  char *stem = new_stem(is_standard_stream(unit->job->path) ? "stdin" : unit->job->path);
  char *name = unit->entry_point ? new_string("%s.%s.%s", stem, unit->entry_point, extension)
                                 : new_string("%s.%s", stem, extension);
  free(stem);
  return name;
}

static char *new_output_path(const Unit *unit, Destination destination, const char *extension) {
  const char *given = destination.path;
  if (given && !destination.is_folder) return new_string("%s", given);
  if (!given && !unit->entry_point && is_standard_stream(unit->job->path)) return new_string("-");
  char *name = new_file_name(unit, extension);
  if (!given) return name;
  char *path = new_string("%s%s%s", given, *base_name(given) ? "/" : "", name);
  free(name);
  return path;
}

static Output *add_output(const Unit *unit, Destination destination, const char *extension) {
  Output *output = new_array(1, sizeof *output);
  output->path = new_output_path(unit, destination, extension);
  output->identity = identity_of(output->path, STDOUT_FILENO);
  output->next = unit->job->outputs;
  unit->job->outputs = output;
  return output;
}

// A unit claims its paths even if it then fails, so that a clash does not wait on a shader's error.
static void claim_outputs(Unit *unit) {
  const Options *options = unit->job->options;
  if (!options->check) unit->code = add_output(unit, options->output, extensions[options->format]);
}

// -------------------------------------------------------------------------------------------------
// Compiling

static void report_in_unit(const Unit *unit, const woad_diagnostic *diagnostic) {
  uint32_t index = diagnostic->source_index;
  report_diagnostic(&unit->job->report, diagnostic,
                    index ? &unit->job->includes[index - 1].source : unit->source);
}

// The library is given base names, so that debug information does not depend on the current folder.
static woad_module *new_module(const Unit *unit) {
  const Job *job = unit->job;
  woad_module_options options = job->options->module;
  woad_source *includes = new_array(job->options->include_count, sizeof *includes);
  for (size_t i = 0; i < job->options->include_count; i++) {
    includes[i] = job->includes[i].source;
    includes[i].name = base_name(includes[i].name);
  }
  options.name = base_name(unit->source->name);
  options.includes = includes;
  options.include_count = job->options->include_count;
  woad_module *module = woad_module_create(unit->source->text, unit->source->length, &options);
  free(includes);

  const woad_diagnostic *diagnostic;
  for (size_t i = 0; (diagnostic = woad_module_diagnostic(module, i)); i++)
    report_in_unit(unit, diagnostic);
  report_status(&unit->job->report, woad_module_status(module), unit->source);
  return module;
}

static void keep_c_header(const Unit *unit, const uint32_t *words, size_t count) {
  char *default_name = new_file_name(unit, extensions[FORMAT_C]);
  const char *path = unit->code->path;
  unit->code->bytes = new_c_header(is_standard_stream(path) ? default_name : path, words, count);
  free(default_name);
}

static void keep_code(const Unit *unit, const woad_result *result) {
  size_t count, length;
  const uint32_t *words = woad_result_spirv(result, &count);
  const char *text = woad_result_wgsl(result, &length);
  switch (unit->job->options->format) {
    case FORMAT_SPV:
      append_bytes(&unit->code->bytes, words, count * sizeof *words);
      unit->code->is_binary = true;
      break;
    case FORMAT_C: keep_c_header(unit, words, count); break;
    case FORMAT_WGSL: append_bytes(&unit->code->bytes, text, length); break;
  }
}

static void compile_unit(const Unit *unit, const woad_module *module,
                         const woad_compile_options *options) {
  woad_result *result = woad_compile(module, options);
  const woad_diagnostic *diagnostic;
  for (size_t i = 0; (diagnostic = woad_result_diagnostic(result, i)); i++)
    report_in_unit(unit, diagnostic);
  report_status(&unit->job->report, woad_result_status(result), unit->source);

  size_t length;
  const char *dump = woad_result_dump(result, &length);
  if (dump) append_bytes(&unit->job->dump, dump, length);
  if (woad_result_status(result) == WOAD_OK && unit->code) keep_code(unit, result);
  woad_result_destroy(result);
}

static bool needs_pipeline(const Options *options) {
  const woad_compile_options *compile = &options->compile;
  return !options->check || options->split || compile->entry_point || compile->override_count ||
         compile->dump_after;
}

void job_compile(Job *job) {
  Input input;
  Unit unit = {job, &input.source};
  job->identity = identity_of(job->path, STDIN_FILENO);
  claim_outputs(&unit);
  if (read_input(&job->report, job->path, job->options->module.max_source_bytes, &input)) {
    woad_module *module = new_module(&unit);
    if (woad_module_status(module) == WOAD_OK && needs_pipeline(job->options))
      compile_unit(&unit, module, &job->options->compile);
    woad_module_destroy(module);
  }
  free(input.storage);
}

void job_write(Job *job) {
  for (const Output *output = job->outputs; output && !job->report.status; output = output->next)
    write_output(&job->report, output->path, output->bytes, output->is_binary);
}

void job_free(Job *job) {
  while (job->outputs) {
    Output *output = job->outputs;
    job->outputs = output->next;
    free(output->path);
    free(output->identity.name);
    free(output->bytes.data);
    free(output);
  }
  free(job->identity.name);
  free(job->dump.data);
}
