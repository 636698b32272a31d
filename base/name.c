#include "base/name.h"

// Names are hashed and compared eight bytes at a time. The last word of a spelling is the one that
// holds its NUL, with whatever follows in the source masked off.
typedef struct WrittenName {
  const char *text;
  uint32_t length;
  uint64_t last_word;
} WrittenName;

static uint64_t word_at(const void *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return word;
}

static bool is_spelled(const void *item, const void *key) {
  const Name *name = item;
  const WrittenName *spelling = key;
  if (name->length != spelling->length) return false;
  uint32_t at = 0;
  for (; at + 8 <= spelling->length; at += 8)
    if (word_at(name->text + at) != word_at(spelling->text + at)) return false;
  return word_at(name->text + at) == spelling->last_word;
}

static Name *name_from(Arena *arena, const WrittenName *spelling) {
  uint32_t whole = spelling->length & ~7U;
  Name *name = arena_alloc(arena, offsetof(Name, text) + whole + 8);
  name->meaning = NULL;
  name->length = spelling->length;
  for (uint32_t at = 0; at < whole; at += 8) memcpy(name->text + at, spelling->text + at, 8);
  memcpy(name->text + whole, &spelling->last_word, 8);
  return name;
}

Name *name_intern(NameTable *names, const char *text, uint32_t length) {
  static const unsigned char masks[16] = {255, 255, 255, 255, 255, 255, 255, 255};
  uint64_t hash = names->seed;
  uint32_t at = 0;
  for (; at + 8 <= length; at += 8) hash = hash_add(hash, word_at(text + at));
  WrittenName spelling = {text, length, word_at(text + at) & word_at(masks + 8 - (length - at))};
  hash = hash_add(hash, spelling.last_word);

  Name *name = (Name *)table_find(&names->table, hash, is_spelled, &spelling);
  if (name) return name;
  name = name_from(names->arena, &spelling);
  table_add(names->scratch, &names->table, hash, name);
  return name;
}

Name *name_new(Arena *arena, const char *text) {
  WrittenName spelling = {text, (uint32_t)strlen(text), 0};
  memcpy(&spelling.last_word, text + (spelling.length & ~7U), spelling.length & 7);
  return name_from(arena, &spelling);
}
