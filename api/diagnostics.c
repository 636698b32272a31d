// A call's diagnostics, as woad.h has them: in the order of the source, with lines and columns.

#include <stdlib.h>

#include "api/call.h"

typedef struct Ranked {
  uint32_t rank, index;
} Ranked;

static int compare_ranks(const void *left, const void *right) {
  const Ranked *a = left, *b = right;
  if (a->rank != b->rank) return a->rank < b->rank ? -1 : 1;
  return (a->index > b->index) - (a->index < b->index);
}

// Notes stay behind what they explain, and what has no place comes last.
static const Ranked *reading_order(Context *context) {
  uint32_t count = context->diagnostics.count;
  Ranked *order = ARENA_ARRAY(&context->scratch, Ranked, count);
  uint32_t rank = 0;
  for (uint32_t i = 0; i < count; i++) {
    const Diagnostic *diagnostic = &context->diagnostics.items[i];
    if (diagnostic->severity != WOAD_SEVERITY_NOTE)
      rank = diagnostic->span.end ? diagnostic->span.start : UINT32_MAX;
    order[i] = (Ranked){rank, i};
  }
  qsort(order, count, sizeof *order, compare_ranks);
  return order;
}

static void locate_diagnostic(woad_diagnostic *out, Arena *arena, const SourceSet *sources,
                              Span span, Position *start) {
  source_seek(sources, start, span.start);
  const Source *source = &sources->sources[start->source];
  Position end = *start;
  source_seek(sources, &end, span.end < source->span.end ? span.end : source->span.end);
  out->source_name = arena_string(arena, source->name, strlen(source->name));
  out->source_index = start->source;
  out->line = start->line;
  out->column = start->column + 1;
  out->offset = start->offset;
  out->length = end.offset - start->offset;
  out->utf16_column = start->utf16_column + 1;
  out->utf16_offset = start->utf16_offset;
  out->utf16_length = end.utf16_offset - start->utf16_offset;
}

void object_publish_diagnostics(Object *object, Context *context) {
  uint32_t count = context->diagnostics.count;
  if (!count) return;
  const Diagnostic *diagnostics = context->diagnostics.items;
  const Ranked *order = reading_order(context);
  woad_diagnostic *published = ARENA_ARRAY(&object->arena, woad_diagnostic, count);
  Ranked *places = ARENA_ARRAY(&context->scratch, Ranked, count);
  for (uint32_t i = 0; i < count; i++) {
    const Diagnostic *diagnostic = &diagnostics[order[i].index];
    const char *message =
        arena_string(&object->arena, diagnostic->message, strlen(diagnostic->message));
    published[i] = (woad_diagnostic){diagnostic->severity, message, ""};
    places[i] = (Ranked){diagnostic->span.start, i};
  }

  // With notes in their own places too, one pass over the text locates them all.
  qsort(places, count, sizeof *places, compare_ranks);
  Position position = {0};
  for (uint32_t i = 0; i < count; i++) {
    Span span = diagnostics[order[places[i].index].index].span;
    if (span.end)
      locate_diagnostic(&published[places[i].index], &object->arena, context->sources, span,
                        &position);
  }
  object->diagnostics = published;
  object->diagnostic_count = count;
}
