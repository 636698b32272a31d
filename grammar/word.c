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

// By length, and then in order. A space follows each.
static const char *const reserved_words[] = {
    [2] = "as do of ",
    [3] = "asm get mod mut new nil pub ref set std try use ",
    [4] =
        "NULL Self auto cast enum from goto impl lowp meta move null pass priv self this type "
        "wgsl with ",
    [5] =
        "async await catch class crate final highp macro match patch snorm super throw trait "
        "union unorm using where yield ",
    [6] =
        "active become common delete demote export extern filter friend import inline layout "
        "module public shared sizeof smooth static target typeid typeof unless unsafe ",
    [7] =
        "alignas alignof compile concept extends finally fxgroup mediump mutable nullptr "
        "package precise require typedef unsized varying virtual ",
    [8] =
        "abstract co_await co_yield coherent debugger decltype explicit external noexcept "
        "noinline operator premerge readonly register resource restrict template typename "
        "volatile ",
    [9] =
        "attribute co_return consteval constexpr constinit interface namespace partition "
        "precision protected writeonly ",
    [10] = "const_cast implements instanceof packoffset regardless subroutine ",
    [11] = "fallthrough groupshared macro_rules noncoherent static_cast ",
    [12] = "asm_fragment column_major dynamic_cast non_coherent thread_local ",
    [13] = "noperspective pixelfragment static_assert ",
    [14] = "",
    [15] = "nointerpolation ",
    [16] = "compile_fragment demote_to_helper reinterpret_cast ",
};

bool word_is_reserved(const char *text, uint32_t length) {
  if (length < 2) return false;
  if (text[0] == '_') return text[1] == '_';
  // Generated names, of which there can be thousands, mostly end in a digit.
  if (length >= COUNT_OF(reserved_words) || text[length - 1] <= '9') return false;
  for (const char *word = reserved_words[length]; *word && *word <= *text; word += length + 1)
    if (word[0] == text[0] && word[1] == text[1] && !memcmp(word, text, length)) return true;
  return false;
}
