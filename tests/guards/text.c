// The program's text, as it grows.

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/guards/generator.h"

enum { LONGEST_PIECE = 2048 };

static void insert(Program *program, size_t at, const char *text, size_t length) {
  if (program->length + length >= MOST_TEXT) abort();
  memmove(program->text + at + length, program->text + at, program->length - at);
  memcpy(program->text + at, text, length);
  program->length += length;
  program->text[program->length] = '\0';
}

void put(Generator *g, const char *format, ...) {
  char text[LONGEST_PIECE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  insert(g->program, g->program->length, text, strlen(text));
}

void surround(Generator *g, size_t start, const char *format, ...) {
  char text[LONGEST_PIECE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  const char *hole = strchr(text, '@');
  insert(g->program, start, text, (size_t)(hole - text));
  insert(g->program, g->program->length, hole + 1, strlen(hole + 1));
}

const char *type_text(Type type) {
  static const char *const names[TYPE_COUNT] = {"u32", "i32", "vec2u", "vec2i"};
  return names[type];
}
