#include "excerpt.h"

#include "escape.h"

enum {
  TAB_COLUMNS = 4,
  SHOWN_CHARACTERS = 120,  // a longer line is cut
  LEADING_CHARACTERS = 40  // which leaves at least this many before the span
};

// The part of a line that is shown.
typedef struct Window {
  const char *start, *end;
  bool is_cut_before, is_cut_after;
} Window;

typedef struct Columns {
  int start, end;
} Columns;

static bool is_line_end(const char *text, const char *source_end) {
  if (text == source_end) return true;
  int32_t c = character_at(text, source_end).code_point;
  return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

// Each of these moves `*text` by up to `limit` characters within its line, and returns how many.
static int move_forwards(const char **text, const char *source_end, int limit) {
  int count = 0;
  for (; count < limit && !is_line_end(*text, source_end); count++)
    *text += character_at(*text, source_end).size;
  return count;
}

static int move_backwards(const char **text, const char *line_start, int limit) {
  int count = 0;
  for (; line_start < *text && count < limit; count++) {
    const char *earliest = *text - line_start > 4 ? *text - 4 : line_start;
    do --*text;
    while (*text > earliest && (**text & 0xc0) == 0x80);
  }
  return count;
}

static Window window_around(const char *place, const char *line_start, const char *source_end) {
  Window window = {place, place};
  int following = move_forwards(&window.end, source_end, SHOWN_CHARACTERS - LEADING_CHARACTERS);
  int leading = move_backwards(&window.start, line_start, SHOWN_CHARACTERS - following);
  move_forwards(&window.end, source_end, SHOWN_CHARACTERS - following - leading);
  window.is_cut_before = window.start > line_start;
  window.is_cut_after = !is_line_end(window.end, source_end);
  return window;
}

// Returns the columns that the span took.
static Columns print_window(FILE *out, Window window, const char *span, size_t span_length) {
  int column = window.is_cut_before ? fprintf(out, "...") : 0;
  Columns columns = {column, column};
  for (const char *text = window.start; text < window.end;) {
    Character character = character_at(text, window.end);
    column += character.code_point == '\t'
                  ? fprintf(out, "%*s", TAB_COLUMNS - (column % TAB_COLUMNS), "")
                  : print_character(out, character);
    if (text < span) columns.start = column;
    if (text < span + span_length) columns.end = column;
    text += character.size;
  }
  if (window.is_cut_after) fputs("...", out);
  return columns;
}

void print_excerpt(FILE *out, const woad_source *source, const woad_diagnostic *diagnostic,
                   const char *colour, const char *reset) {
  const char *span = source->text + diagnostic->offset;
  const char *line_start = span - (diagnostic->column - 1);
  Window window = window_around(span, line_start, source->text + source->length);

  int margin = fprintf(out, "%5u ", (unsigned)diagnostic->line);
  fputs("| ", out);
  Columns columns = print_window(out, window, span, diagnostic->length);
  fprintf(out, "\n%*s| %*s%s^", margin, "", columns.start, "", colour);
  for (int column = columns.start + 1; column < columns.end; column++) fputc('~', out);
  fprintf(out, "%s\n", reset);
}
