// Checks that each transform leaves a program that is still right in its names and types, by
// parsing and resolving its printed form afresh.
//
//   what dump_after "all" gave  ->  the first fault and the text that has it, or ""

#include <stdlib.h>

#include "base/text.h"
#include "grammar/parse.h"
#include "sem/resolve.h"
#include "tests/runner/wire.h"
#include "transform/pipeline.h"

static void *allocate(void *user, size_t size) {
  (void)user;
  return malloc(size);
}

static void release(void *user, void *block, size_t size) {
  (void)user, (void)size;
  free(block);
}

static void resolve_text(Context *context, const woad_source *source) {
  SourceSet *sources = ARENA_NEW(&context->arena, SourceSet);
  *sources = source_set_new(&context->arena, source, NULL, 0);
  context->sources = sources;
  Syntax syntax = parse_module(context);
  if (context_failed(context)) return;
  TypeTable types = type_table_new(context, NULL);
  resolve_module(context, &types, &syntax, UINT32_MAX);  // with EXTENSION_INTERNAL_FORMS
}

static void resolve_or_escape(Context *context, const woad_source *source) {
  jmp_buf escape;
  context->arena.heap->escape = &escape;
  if (setjmp(escape) == ESCAPE_NONE) {
    resolve_text(context, source);
  } else if (!context_failed(context)) {
    wire_fail("out of memory after", source->name);
  }
  context->arena.heap->escape = NULL;
}

static void write_fault(Context *context, const woad_source *source) {
  const Diagnostic *error = context->diagnostics.items;
  while (error->severity != WOAD_SEVERITY_ERROR) error++;
  Position position = {0};
  if (error->span.start) source_seek(context->sources, &position, error->span.start);
  const char *line = source->text + position.offset - position.column;
  wire_write_text(arena_printf(&context->arena, "after %s, the program is wrong: %s\n%.*s",
                               source->name, error->message, (int)strcspn(line, "\n"), line));
}

// Replies with the fault, if there is one.
static bool is_right(const woad_source *source) {
  Heap heap = {.allocator = {allocate, release}, .allowance = SIZE_MAX};
  Context context = {.arena = {&heap}, .scratch = {&heap}, .seed = 1};
  resolve_or_escape(&context, source);
  if (context_failed(&context)) write_fault(&context, source);
  arena_release(&context.arena);
  arena_release(&context.scratch);
  return !context_failed(&context);
}

// Where the part of a dump that starts at `text` ends.
static const char *next_heading(const char *text) {
  const char *found = strstr(text, "\n// after ");
  return found ? found + 1 : text + strlen(text);
}

static bool is_heading_of(const char *heading, const PipelineStep *step) {
  const char *name = heading + strlen("// after ");
  return *heading && strcspn(name, ":\n") == strlen(step->name) &&
         strncmp(name, step->name, strlen(step->name)) == 0;
}

static void answer(void) {
  const char *part = wire_read_text();
  const PipelineStep *step;
  for (size_t i = 0; (step = pipeline_step(i)); i++) {
    if (!is_heading_of(part, step)) wire_fail("the dump lacks a step", step->name);
    const char *end = next_heading(part);
    if (!is_right(&(woad_source){step->name, part, (size_t)(end - part)})) return;
    part = end;
  }
  wire_write_text("");
}

int main(void) {
  wire_serve(answer, 60);
  return EXIT_SUCCESS;
}
