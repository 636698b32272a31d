// Prints a user's bytes so that they stay text. It needs LC_CTYPE to be UTF-8, which main sees to.

#ifndef WOAD_CLI_ESCAPE_H
#define WOAD_CLI_ESCAPE_H

#include <stdint.h>
#include <stdio.h>

typedef struct Character {
  const char *bytes;
  size_t size;
  int32_t code_point;  // negative for a byte that is not UTF-8
} Character;

// The character at `text`, which lies before `end`.
Character character_at(const char *text, const char *end);

// Prints a character, or its number if a terminal would act on it. Returns the columns that it
// took.
int print_character(FILE *out, Character character);

void print_for_terminal(FILE *out, const char *text);

// With its quotation marks. A byte that is not UTF-8 becomes U+FFFD.
void print_json_string(FILE *out, const char *text);

#endif
