#include "base/list.h"

void *list_grow(Arena *arena, void *items, uint32_t *capacity, size_t item_size) {
  size_t size = *capacity * item_size;
  if (*capacity > UINT32_MAX / 2 || size > SIZE_MAX / 4)
    longjmp(*arena->heap->escape, ESCAPE_MEMORY_LIMIT);
  uint32_t grown = *capacity ? *capacity * 2 : 8;
  items = arena_resize(arena, items, size, grown * item_size);
  *capacity = grown;
  return items;
}
