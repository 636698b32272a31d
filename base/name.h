// Interned identifiers: within a module, equal spellings are one Name.
//
// One token in three is a name, so they have a table of their own. Names are hashed and compared
// eight bytes at a time, and most have fewer than that, which makes a lookup one multiplication and
// one comparison.

#ifndef WOAD_BASE_NAME_H
#define WOAD_BASE_NAME_H

#include "base/arena.h"

typedef struct Name {
  // What the name means at the place that the resolver has reached. It is of no use afterwards.
  struct Symbol *meaning;
  uint32_t length;
  uint32_t hash;
  char text[];  // ends in NUL, padded with more to a multiple of 8 bytes
} Name;

typedef struct NameTable {
  Arena *arena;    // for the names
  Arena *scratch;  // for the slots, which only the parser needs
  Name **slots;
  uint64_t multiplier;  // odd, and unknown to a shader's author
  uint32_t shift;       // from a hash to its first slot
  uint32_t count;
} NameTable;

NameTable name_table_new(Arena *arena, Arena *scratch, uint64_t seed, uint32_t likely_count);

static inline uint64_t name_word_at(const void *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

// The word at `text`, with all but its first `length` bytes, at most 7, made NUL.
static inline uint64_t name_partial_word(const char *text, uint32_t length) {
  static const unsigned char masks[16] = {255, 255, 255, 255, 255, 255, 255, 255};
  return name_word_at(text) & name_word_at(masks + 8 - length);
}

static inline uint32_t name_hash(const NameTable *names, uint64_t words) {
  return (uint32_t)(words * names->multiplier >> 32);
}

// Both of these read up to 8 bytes past the end of `text`, as a SourceSet's padding allows.

// The name, if it is short and in the first slot that it could be in; otherwise NULL.
static inline Name *name_find_quickly(const NameTable *names, const char *text, uint32_t length) {
  if (length >= 8) return NULL;
  uint64_t word = name_partial_word(text, length);
  Name *name = names->slots[name_hash(names, word) >> names->shift];
  return name && name_word_at(name->text) == word ? name : NULL;
}

Name *name_intern(NameTable *names, const char *text, uint32_t length);

// A name of its own, for a symbol that a transform makes.
Name *name_new(Arena *arena, const char *text);

#endif
