// "Did you mean": finds the known word that is nearest to a misspelled one.

#ifndef WOAD_BASE_SUGGEST_H
#define WOAD_BASE_SUGGEST_H

#include "base/context.h"

// Start one as `Suggestion suggestion = {.written = text}`.
typedef struct Suggestion {
  const char *written;
  const char *best;  // NULL while no candidate is near enough
  uint32_t distance;
  uint32_t effort;  // in pairs of letters compared
} Suggestion;

// Of equally near candidates, the first wins. A NULL candidate is passed over.
void suggest_consider(Suggestion *suggestion, const char *candidate);

// Adds a note to the last diagnostic if there is a candidate to offer, and says whether there was.
bool suggest_report(Context *context, const Suggestion *suggestion);

// All of the above, where the candidates are an array.
bool suggest_among(Context *context, const char *written, const char *const *candidates,
                   size_t count);

#endif
