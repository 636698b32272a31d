// Interned identifiers: within a module, equal spellings are one Name.

#ifndef WOAD_BASE_NAME_H
#define WOAD_BASE_NAME_H

#include "base/table.h"

typedef struct Name {
  // What the name means at the place that the resolver has reached. It is of no use afterwards.
  struct Symbol *meaning;
  uint32_t length;
  char text[];  // ends in NUL, padded with more to a multiple of 8 bytes
} Name;

typedef struct NameTable {
  Arena *arena;    // for the names
  Arena *scratch;  // for the table, which only the lexer needs
  uint64_t seed;
  Table table;
} NameTable;

// Reads up to 8 bytes past the end of `text`, as a SourceSet's padding allows.
Name *name_intern(NameTable *names, const char *text, uint32_t length);

// A name of its own, for a symbol that a transform makes.
Name *name_new(Arena *arena, const char *text);

#endif
