#include "base/suggest.h"

// The effort is enough for thousands of ordinary names.
enum { LONGEST_WORD = 63, MOST_EFFORT = 1 << 19 };

static uint32_t cheaper(uint32_t a, uint32_t b) { return a < b ? a : b; }

static bool same_but_for_case(char a, char b) {
  return (a ^ b) == 0x20 && (a | 0x20) >= 'a' && (a | 0x20) <= 'z';
}

// Insertions, deletions, replacements and swaps of neighbours cost 2; a change of case costs 1.
static uint32_t edit_distance(const char *a, uint32_t a_length, const char *b, uint32_t b_length) {
  uint32_t rows[3][LONGEST_WORD + 1];
  for (uint32_t j = 0; j <= b_length; j++) rows[0][j] = 2 * j;
  for (uint32_t i = 1; i <= a_length; i++) {
    uint32_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
    row[0] = 2 * i;
    for (uint32_t j = 1; j <= b_length; j++) {
      uint32_t change = a[i - 1] == b[j - 1] ? 0 : same_but_for_case(a[i - 1], b[j - 1]) ? 1 : 2;
      row[j] = cheaper(above[j - 1] + change, cheaper(above[j], row[j - 1]) + 2);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = cheaper(row[j], two_above[j - 2] + 2);
    }
  }
  return rows[a_length % 3][b_length];
}

// Or one more than the longest.
static uint32_t word_length(const char *word) {
  uint32_t length = 0;
  while (length <= LONGEST_WORD && word[length]) length++;
  return length;
}

void suggest_consider(Suggestion *suggestion, const char *candidate) {
  if (!candidate || suggestion->effort > MOST_EFFORT) return;
  uint32_t written = word_length(suggestion->written), length = word_length(candidate);
  suggestion->effort += written;
  if (written > LONGEST_WORD || length > LONGEST_WORD) return;
  // About one letter in three may be wrong, and in a shorter word only the case.
  uint32_t allowed = written < 3 ? 1 : written / 3 * 2;
  if (written == 2 && length == 3) allowed = 2;  // a dropped letter, as in `f2`
  if (length > written + allowed / 2 || written > length + allowed / 2) return;
  suggestion->effort += written * length;
  uint32_t distance = edit_distance(suggestion->written, written, candidate, length);
  if (!distance || distance > allowed) return;
  if (suggestion->best && distance >= suggestion->distance) return;
  suggestion->best = candidate;
  suggestion->distance = distance;
}

bool suggest_report(Context *context, const Suggestion *suggestion) {
  if (suggestion->best) report_note(context, NO_SPAN, "did you mean '%s'?", suggestion->best);
  return suggestion->best != NULL;
}

bool suggest_among(Context *context, const char *written, const char *const *candidates,
                   size_t count) {
  Suggestion suggestion = {.written = written};
  for (size_t i = 0; i < count; i++) suggest_consider(&suggestion, candidates[i]);
  return suggest_report(context, &suggestion);
}
