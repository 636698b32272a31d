// Validates and disassembles SPIR-V with SPIRV-Tools.
//
//   "version"                                   ->  the library's version
//   "validate", target, standard layout, words  ->  the fault, or ""
//   "disassemble", target, words                ->  text

#include <stdlib.h>
#include <string.h>

#include "tests/runner/validator.h"
#include "tests/runner/wire.h"

static spv_context read_context(void) {
  const char *name = wire_read_text();
  spv_target_env target;
  if (!spvParseTargetEnv(name, &target)) wire_fail("unknown target", name);
  return spvContextCreate(target);
}

static void validate(spv_context context) {
  bool has_standard_layout = wire_read_u32();
  Field field = wire_read();
  spv_diagnostic fault =
      validator_fault(context, has_standard_layout, field.data, field.size / sizeof(uint32_t));
  wire_write_text(fault ? fault->error : "");
  spvDiagnosticDestroy(fault);
}

static void disassemble(spv_context context) {
  Field field = wire_read();
  spv_text text = NULL;
  spv_diagnostic diagnostic = NULL;
  spvBinaryToText(context, field.data, field.size / sizeof(uint32_t),
                  SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES, &text, &diagnostic);
  if (!text) wire_fail("cannot disassemble", diagnostic ? diagnostic->error : "");
  wire_write(text->str, text->length);
  spvTextDestroy(text);
}

static void answer(void) {
  const char *verb = wire_read_text();
  if (strcmp(verb, "version") == 0) {
    wire_write_text(spvSoftwareVersionDetailsString());
    return;
  }
  spv_context context = read_context();
  (strcmp(verb, "validate") == 0 ? validate : disassemble)(context);
  spvContextDestroy(context);
}

int main(void) {
  wire_serve(answer, 300);
  return EXIT_SUCCESS;
}
