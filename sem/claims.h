// Finds the variables that one entry point uses and that want the same place. Variables may share
// a place freely while no entry point uses both.

#ifndef WOAD_SEM_CLAIMS_H
#define WOAD_SEM_CLAIMS_H

#include "sem/program.h"

// A variable may make several.
typedef struct Claim {
  const Symbol *variable;
  uint64_t place[2];
  uint32_t tag;  // for the caller

  // The search links those that want the same place.
  bool is_reported;
  struct Claim *first, *next;
  struct Claim *last;  // known to the first
} Claim;

typedef struct Rivalry {
  const Function *entry;
  const Claim *earlier, *later;
  uint64_t bit;  // in `masks`, of `later` and the functions that lead to it
} Rivalry;

typedef struct ClaimSearch {
  Context *context;
  const Program *program;   // with callees listed before their callers
  const char *entry_point;  // NULL for all
  uint64_t *masks;          // room for one for each global symbol
  LIST(Claim) claims;
  // Gets each `later` at most once.
  void (*report)(void *user, Rivalry rivalry);
  void *user;
} ClaimSearch;

void claims_search(ClaimSearch *search);

#endif
