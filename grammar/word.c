#include "grammar/word.h"

#include "base/portable.h"
#include "base/source.h"

typedef enum WordClass { WORD_OUTSIDE, WORD_CONTINUE, WORD_START } WordClass;

// Runs of characters of one class, in order: the first code point times four, plus the class.
static const uint32_t word_class_runs[] = {
#include "grammar/xid.inc"
};

static WordClass word_class(uint32_t code_point) {
  size_t low = 0, high = COUNT_OF(word_class_runs);
  while (high - low > 1) {
    size_t middle = (low + high) / 2;
    if (word_class_runs[middle] >> 2 <= code_point) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return (WordClass)(word_class_runs[low] & 3);
}

bool word_can_start(const char *text) {
  uint32_t code_point;
  return source_decode(text, &code_point) && word_class(code_point) == WORD_START;
}

uint32_t word_continuation_length(const char *text) {
  for (uint32_t length = 0, code_point;;) {
    uint32_t step = source_decode(text + length, &code_point);
    if (!step || word_class(code_point) == WORD_OUTSIDE) return length;
    length += step;
  }
}
