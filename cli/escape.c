#include "escape.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

enum { REPLACEMENT_CHARACTER = 0xfffd, LAST_CODE_POINT = 0x10ffff };

Character character_at(const char *text, const char *end) {
  wchar_t wide = 0;
  mbstate_t state = {0};
  size_t size = mbrtowc(&wide, text, (size_t)(end - text), &state);
  if (size > 4 || wide > LAST_CODE_POINT) return (Character){text, 1, -1};
  return (Character){text, size ? size : 1, (int32_t)wide};
}

static bool is_control(int32_t c) { return c < 0x20 || (c >= 0x7f && c < 0xa0); }

// These take no room, and hide or reorder what is around them.
static bool is_invisible(int32_t c) {
  return (c >= 0x200b && c <= 0x200f && c != 0x200d) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2060 && c <= 0x2069) || c == 0x061c || c == 0xfeff;
}

int print_character(FILE *out, Character character) {
  int32_t c = character.code_point;
  if (c < 0) return fprintf(out, "<0x%02X>", (unsigned char)character.bytes[0]);
  int width = is_control(c) || is_invisible(c) ? -1 : wcwidth((wchar_t)c);
  if (width < 0) return fprintf(out, "<U+%04X>", (unsigned)c);
  fwrite(character.bytes, 1, character.size, out);
  return width;
}

void print_for_terminal(FILE *out, const char *text) {
  for (const char *end = text + strlen(text); text < end;) {
    Character character = character_at(text, end);
    print_character(out, character);
    text += character.size;
  }
}

static void print_json_character(FILE *out, Character character) {
  int32_t c = character.code_point;
  if (c == '"' || c == '\\') {
    fprintf(out, "\\%c", c);
  } else if (is_control(c) || is_invisible(c)) {
    fprintf(out, "\\u%04x", (unsigned)(c < 0 ? REPLACEMENT_CHARACTER : c));
  } else {
    fwrite(character.bytes, 1, character.size, out);
  }
}

void print_json_string(FILE *out, const char *text) {
  fputc('"', out);
  for (const char *end = text + strlen(text); text < end;) {
    Character character = character_at(text, end);
    print_json_character(out, character);
    text += character.size;
  }
  fputc('"', out);
}
