// A heap on malloc, for tests that call the library's insides.

#ifndef WOAD_TESTS_MALLOC_HEAP_H
#define WOAD_TESTS_MALLOC_HEAP_H

#include <stdlib.h>

#include "base/arena.h"

static inline void *allocate_with_malloc(void *user, size_t size) {
  (void)user;
  return malloc(size);
}

static inline void release_with_free(void *user, void *block, size_t size) {
  (void)user, (void)size;
  free(block);
}

#define MALLOC_HEAP \
  { {allocate_with_malloc, release_with_free}, SIZE_MAX / 2 }

#endif
