#include "base/name.h"

#include "base/portable.h"
#include "base/table.h"

static uint32_t last_name_slot(const NameTable *names) { return UINT32_MAX >> names->shift; }

static void make_name_slots(NameTable *names, uint32_t shift) {
  names->shift = shift;
  names->slots = ARENA_ARRAY(names->scratch, Name *, last_name_slot(names) + 1);
}

NameTable name_table_new(Arena *arena, Arena *scratch, uint64_t seed, uint32_t likely_count) {
  NameTable names = {arena, scratch, .multiplier = hash_add(seed, 1) | 1};
  uint32_t shift = 31;
  while (UINT32_MAX >> shift < 2 * likely_count) shift--;
  make_name_slots(&names, shift);
  return names;
}

static NO_INLINE void grow_name_table(NameTable *names) {
  Name **old = names->slots;
  uint32_t old_last = last_name_slot(names);
  make_name_slots(names, names->shift - 2);
  for (uint32_t i = 0; i <= old_last; i++) {
    if (!old[i]) continue;
    uint32_t slot = old[i]->hash >> names->shift;
    while (names->slots[slot]) slot = (slot + 1) & last_name_slot(names);
    names->slots[slot] = old[i];
  }
}

// `last_word` is the one that holds the NUL.
static inline Name *name_from(Arena *arena, const char *text, uint32_t length, uint64_t last_word) {
  uint32_t whole = length & ~7U;
  Name *name = arena_alloc(arena, sizeof(Name) + whole + 8);
  *name = (Name){.length = length};
  if (whole) memcpy(name->text, text, whole);
  memcpy(name->text + whole, &last_word, 8);
  return name;
}

static bool is_spelled(const Name *name, const char *text, uint32_t length, uint64_t last_word) {
  if (name->length != length) return false;
  uint32_t at = 0;
  for (; at + 8 <= length; at += 8)
    if (name_word_at(name->text + at) != name_word_at(text + at)) return false;
  return name_word_at(name->text + at) == last_word;
}

Name *name_intern(NameTable *names, const char *text, uint32_t length) {
  uint64_t words = 0;
  uint32_t at = 0;
  for (; at + 8 <= length; at += 8)
    words = hash_add(words ^ names->multiplier, name_word_at(text + at));
  uint64_t last_word = name_partial_word(text + at, length - at);
  uint32_t hash = name_hash(names, words ^ last_word);

  uint32_t slot = hash >> names->shift;
  for (Name *name; (name = names->slots[slot]); slot = (slot + 1) & last_name_slot(names))
    if (name->hash == hash && is_spelled(name, text, length, last_word)) return name;

  Name *name = names->slots[slot] = name_from(names->arena, text, length, last_word);
  name->hash = hash;
  if (++names->count > last_name_slot(names) / 2) grow_name_table(names);
  return name;
}

Name *name_new(Arena *arena, const char *text) {
  uint32_t length = (uint32_t)strlen(text);
  uint64_t last_word = 0;
  memcpy(&last_word, text + (length & ~7U), length & 7);
  return name_from(arena, text, length, last_word);
}
