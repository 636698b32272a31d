// Compiles one file with default options, for bench.py.
//
//   bench_worker count FILE   once, for callgrind to count what compile_once does
//   bench_worker time FILE    prints the best time in microseconds, SPIR-V bytes and peak heap
//   bytes

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "woad.h"

typedef struct Heap {
  size_t now, peak;
} Heap;

static void *heap_allocate(void *user, size_t size) {
  Heap *heap = user;
  heap->now += size;
  if (heap->now > heap->peak) heap->peak = heap->now;
  return malloc(size);
}

static void heap_release(void *user, void *block, size_t size) {
  ((Heap *)user)->now -= size;
  free(block);
}

// Returns the size of the SPIR-V, or 0.
static size_t compile_once(const woad_source *source, const woad_allocator *allocator) {
  woad_module *module = woad_module_create(source->text, source->length,
                                           &(woad_module_options){.allocator = allocator});
  woad_result *result = woad_compile(module, &(woad_compile_options){.allocator = allocator});
  size_t count;
  woad_result_spirv(result, &count);
  woad_result_destroy(result);
  woad_module_destroy(module);
  return count * sizeof(uint32_t);
}

// Callgrind needs that function to stay whole, under its own name.
static size_t (*const volatile compile)(const woad_source *, const woad_allocator *) = compile_once;

static double microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// Of at least five runs, and at least a tenth of a second.
static double best_time(const woad_source *source) {
  double began = microseconds();
  double best = 1e18;
  for (int run = 0; run < 5 || microseconds() - began < 1e5; run++) {
    double start = microseconds();
    compile(source, NULL);
    double took = microseconds() - start;
    if (took < best) best = took;
  }
  return best;
}

int main(int argc, char **argv) {
  static char text[64 << 20];
  FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
  if (!file) {
    fputs("usage: bench_worker count|time FILE\n", stderr);
    return EXIT_FAILURE;
  }
  woad_source source = {.text = text, .length = fread(text, 1, sizeof text, file)};
  fclose(file);

  size_t size = compile(&source, NULL);
  if (!size) {
    fprintf(stderr, "%s does not compile\n", argv[2]);
    return EXIT_FAILURE;
  }
  if (strcmp(argv[1], "time") == 0) {
    Heap heap = {0};
    compile(&source, &(woad_allocator){heap_allocate, heap_release, &heap});
    printf("%.1f %zu %zu\n", best_time(&source), size, heap.peak);
  }
  return EXIT_SUCCESS;
}
