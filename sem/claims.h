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

  // For the search. The first claim to a place knows the latest that an entry point was seen to
  // use.
  bool is_reported;
  struct Claim *first;
  const struct Claim *latest;
  const Function *entry;
} Claim;

typedef struct Rivalry {
  const Function *entry;
  const Claim *earlier, *later;
} Rivalry;

typedef struct ClaimSearch {
  Context *context;
  const Program *program;
  const char *entry_point;  // NULL for all
  LIST(Claim) claims;
  // Gets each `later` at most once.
  void (*report)(void *user, Rivalry rivalry);
  void *user;
} ClaimSearch;

void claims_search(ClaimSearch *search);

#endif
