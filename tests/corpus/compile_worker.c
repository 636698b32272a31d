// Compiles through woad.h.
//
//   source, withheld extensions, entry point or "", then for each setting "option" or "override",
//   its name and its value
//     ->  the module's status and diagnostics, the compile's, the SPIR-V and the dump

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/runner/wire.h"
#include "woad.h"

enum { MAX_OVERRIDES = 256 };

static void set_option(woad_compile_options *options, const char *name, uint32_t value) {
  if (strcmp(name, "target") == 0) {
    options->target = (woad_target)value;
  } else if (strcmp(name, "features") == 0) {
    options->features = value;
  } else if (strcmp(name, "disabled_guards") == 0) {
    options->disabled_guards = value;
  } else if (strcmp(name, "workgroup_zeroing") == 0) {
    options->workgroup_zeroing = (woad_zeroing)value;
  } else if (strcmp(name, "discard") == 0) {
    options->discard = (woad_discard)value;
  } else if (strcmp(name, "index_base") == 0) {
    options->index_base = (woad_index_base)value;
  } else if (strcmp(name, "index_base_offset") == 0) {
    options->index_base_offset = value;
  } else if (strcmp(name, "depth_range") == 0) {
    options->depth_range = (woad_push_constant){true, value};
  } else if (strcmp(name, "base_workgroup_id") == 0) {
    options->base_workgroup_id = (woad_push_constant){true, value};
  } else if (strcmp(name, "base_global_id") == 0) {
    options->base_global_id = (woad_push_constant){true, value};
  } else if (strcmp(name, "num_workgroups") == 0) {
    options->num_workgroups = (woad_push_constant){true, value};
  } else if (strcmp(name, "zeroed_builtins") == 0) {
    options->zeroed_builtins = value;
  } else if (strcmp(name, "derived_ids") == 0) {
    options->derived_ids = value;
  } else if (strcmp(name, "spec_constants") == 0) {
    options->spec_constants = value;
  } else if (strcmp(name, "point_size") == 0) {
    options->point_size = value;
  } else if (strcmp(name, "flip_y") == 0) {
    options->flip_y = value;
  } else if (strcmp(name, "keep_bitcasts") == 0) {
    options->keep_bitcasts = value;
  } else if (strcmp(name, "debug_info") == 0) {
    options->debug_info = value;
  } else if (strcmp(name, "device_families") == 0) {
    options->device_families = value;
  } else if (strcmp(name, "enabled_workarounds") == 0) {
    options->enabled_workarounds = value;
  } else if (strcmp(name, "bgra_as_rgba") == 0) {
    options->bgra_as_rgba = value;
  } else if (strcmp(name, "reflect") == 0) {
    options->reflect = value;
  } else if (strcmp(name, "dump_after") == 0) {
    options->dump_after = "all";
  } else {
    wire_fail("unknown option", name);
  }
}

static woad_compile_options read_options(woad_override_value overrides[MAX_OVERRIDES]) {
  const char *entry_point = wire_read_text();
  woad_compile_options options = {.entry_point = *entry_point ? entry_point : NULL,
                                  .overrides = overrides};
  while (wire_has_field()) {
    bool is_option = strcmp(wire_read_text(), "option") == 0;
    const char *name = wire_read_text();
    if (is_option) {
      set_option(&options, name, wire_read_u32());
    } else if (options.override_count < MAX_OVERRIDES) {
      woad_override_value *override = &overrides[options.override_count++];
      override->key = name;
      wire_read_into(&override->value, sizeof override->value);
    } else {
      wire_fail("too many overrides", name);
    }
  }
  return options;
}

static const woad_diagnostic *diagnostic_at(const woad_module *module, const woad_result *result,
                                            size_t index) {
  return module ? woad_module_diagnostic(module, index) : woad_result_diagnostic(result, index);
}

// Those of the module, or else of the result: a line for each.
static void write_diagnostics(const woad_module *module, const woad_result *result) {
  static const char *const severities[] = {"error", "warning", "info", "note"};
  char *text;
  size_t length;
  FILE *stream = open_memstream(&text, &length);
  const woad_diagnostic *diagnostic;
  for (size_t i = 0; (diagnostic = diagnostic_at(module, result, i)); i++) {
    fprintf(stream, "%u:%u: %s: %s\n", diagnostic->line, diagnostic->column,
            severities[diagnostic->severity], diagnostic->message);
  }
  fclose(stream);
  wire_write(text, length);
  free(text);
}

static void answer(void) {
  Field source = wire_read();
  woad_module_options module_options = {.withheld_extensions = wire_read_u32()};
  woad_override_value overrides[MAX_OVERRIDES];
  woad_compile_options options = read_options(overrides);

  woad_module *module = woad_module_create(source.data, source.size, &module_options);
  wire_write_u32(woad_module_status(module));
  write_diagnostics(module, NULL);
  woad_result *result = woad_compile(module, &options);
  woad_module_destroy(module);

  wire_write_u32(woad_result_status(result));
  write_diagnostics(NULL, result);
  size_t count;
  const uint32_t *words = woad_result_spirv(result, &count);
  wire_write(words, count * sizeof *words);
  const char *dump = woad_result_dump(result, &count);
  wire_write(dump, count);
  woad_result_destroy(result);
}

int main(void) {
  wire_serve(answer, 20);
  return EXIT_SUCCESS;
}
