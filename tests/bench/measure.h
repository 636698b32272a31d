// What the benchmark's workers share.

#ifndef WOAD_TESTS_BENCH_MEASURE_H
#define WOAD_TESTS_BENCH_MEASURE_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "woad.h"

// The text lasts until the next call.
static inline woad_source read_source(const char *path) {
  static char text[64 << 20];
  FILE *file = fopen(path, "rb");
  if (!file) {
    perror(path);
    exit(EXIT_FAILURE);
  }
  woad_source source = {.text = text, .length = fread(text, 1, sizeof text, file)};
  fclose(file);
  return source;
}

static inline double microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// A loop of at least five runs, and at least a tenth of a second.
typedef struct Repeat {
  double began;
  int runs;
} Repeat;

static inline Repeat repeat_begin(void) { return (Repeat){microseconds(), 0}; }

static inline bool repeat_again(Repeat *repeat) {
  return repeat->runs++ < 5 || microseconds() - repeat->began < 1e5;
}

#endif
