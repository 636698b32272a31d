// Finds what entry points use statically, through calls, initializers and array sizes. One Reach
// can serve many searches, each in time proportional to what it finds.

#ifndef WOAD_SEM_REACH_H
#define WOAD_SEM_REACH_H

#include "sem/program.h"

typedef struct Reach {
  Context *context;
  const Program *program;
  FunctionList functions;  // callees before their callers
  SymbolList globals;      // variables and overrides, in the order found
  // By symbol id.
  uint32_t *marks;
  const Expr **initializers;
  uint32_t search;
  LIST(struct ReachStep) stack;
} Reach;

// It lives in the scratch arena.
Reach reach_new(Context *context, const Program *program);
// Adds a function and all that it uses to what has been found.
void reach_add(Reach *reach, const Function *function);
// Does so for the entry point of this name, or with NULL for all. Returns how many there were.
uint32_t reach_entry_points(Reach *reach, const char *name);
// The program with only what has been found.
const Program *reached_program(const Reach *reach);
// Forgets what has been found.
void reach_clear(Reach *reach);

static inline bool reach_has(const Reach *reach, const Symbol *global) {
  return reach->marks[global->id] == reach->search;
}

#endif
