#include "base/source.h"

SourceSet source_set_new(Arena *arena, const woad_source *own, const woad_source *includes,
                         uint32_t include_count) {
  size_t size = 1 + own->length;
  for (uint32_t i = 0; i < include_count; i++) size += 1 + includes[i].length;
  char *text = arena_alloc(arena, size + SOURCE_PADDING);
  Source *sources = ARENA_ARRAY(arena, Source, include_count + 1);

  uint32_t end = 0;
  for (uint32_t i = 0; i <= include_count; i++) {
    const woad_source *given = i ? &includes[i - 1] : own;
    text[end++] = '\0';
    if (given->length) memcpy(text + end, given->text, given->length);
    sources[i].name = given->name ? arena_duplicate(arena, given->name) : "";
    sources[i].span = (Span){end, end + (uint32_t)given->length};
    end = sources[i].span.end;
  }
  memset(text + end, 0, SOURCE_PADDING);
  return (SourceSet){text, end, include_count + 1, sources};
}

SourceSet source_set_of_names(Arena *arena, const woad_source *own, const woad_source *includes,
                              uint32_t include_count) {
  woad_source *empty = ARENA_ARRAY(arena, woad_source, include_count + 1);
  for (uint32_t i = 0; i <= include_count; i++)
    empty[i].name = i ? includes[i - 1].name : own->name;
  return source_set_new(arena, empty, empty + 1, include_count);
}

uint32_t source_line_break(const char *text) {
  const unsigned char *c = (const unsigned char *)text;
  if (c[0] == '\r') return c[1] == '\n' ? 2 : 1;
  if (c[0] == '\n' || c[0] == '\v' || c[0] == '\f') return 1;
  if (c[0] == 0xc2 && c[1] == 0x85) return 2;                                     // next line
  return c[0] == 0xe2 && c[1] == 0x80 && (c[2] == 0xa8 || c[2] == 0xa9) ? 3 : 0;  // separators
}

uint32_t source_decode(const char *text, uint32_t *code_point) {
  static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const unsigned char *c = (const unsigned char *)text;
  *code_point = c[0];
  if (c[0] < 0x80) return 1;
  if (c[0] < 0xc0 || c[0] >= 0xf8) return 0;
  uint32_t length = c[0] < 0xe0 ? 2 : c[0] < 0xf0 ? 3 : 4;
  uint32_t value = c[0] & (0x7fU >> length);
  for (uint32_t i = 1; i < length; i++) {
    if ((c[i] & 0xc0) != 0x80) return 0;
    value = value << 6 | (c[i] & 0x3fU);
  }
  bool is_surrogate = value >= 0xd800 && value <= 0xdfff;
  if (value < smallest[length] || value > 0x10ffff || is_surrogate) return 0;
  *code_point = value;
  return length;
}

uint32_t source_cut(const char *text, uint32_t length) {
  for (int i = 0; i < 3 && length && (text[length] & 0xc0) == 0x80; i++) length--;
  return length;
}

uint32_t source_holding(const SourceSet *set, uint32_t offset) {
  uint32_t low = 0, high = set->count - 1;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (offset > set->sources[middle].span.end) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// A byte that is not UTF-8 counts as one character.
static void step_over_character(Position *position, const char *text) {
  uint32_t code_point;
  uint32_t bytes = source_decode(text, &code_point);
  if (!bytes) bytes = 1;
  uint32_t units = bytes == 4 ? 2 : 1;
  position->offset += bytes;
  position->utf16_offset += units;
  position->column += bytes;
  position->utf16_column += units;
  if (source_line_break(text) == bytes) {  // which passes over the CR of a CRLF
    position->line++;
    position->column = position->utf16_column = 0;
  }
}

void source_seek(const SourceSet *set, Position *position, uint32_t offset) {
  uint32_t source = source_holding(set, offset);
  uint32_t start = set->sources[source].span.start;
  if (!position->line || source != position->source || offset < start + position->offset)
    *position = (Position){.source = source, .line = 1};
  while (start + position->offset < offset)
    step_over_character(position, set->text + start + position->offset);
}
