#include "alloc.h"

#include <stdio.h>
#include <stdlib.h>

void *allocated(void *block) {
  if (block) return block;
  fputs("woad: error: out of memory\n", stderr);
  _Exit(EXIT_FAILURE);
}

void *new_array(size_t count, size_t item_size) {
  return allocated(calloc(count ? count : 1, item_size));
}

char *new_string_from(const char *format, va_list arguments) {
  char *string;
  return allocated(vasprintf(&string, format, arguments) < 0 ? NULL : string);
}

char *new_string(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *string = new_string_from(format, arguments);
  va_end(arguments);
  return string;
}
