// The graph of the uniformity analysis. A fact says that a value, or the control flow at some
// point, is uniform, and it holds if its inputs do. NULL is the fact that always holds.
//
// A fact is refuted as soon as one of its inputs is, and remembers which, so the graph needs no
// search to find a failure or to explain it.

#ifndef WOAD_SEM_UNIFORMITY_GRAPH_H
#define WOAD_SEM_UNIFORMITY_GRAPH_H

#include "ast/node.h"

typedef enum FactKind {
  FACT_BOTH,  // only joins its inputs; explanations pass over it

  // Steps of an explanation, each with a `span`.
  FACT_BRANCH,    // the condition of an `if` or the selector of a `switch`
  FACT_LOOP,      // the condition of a loop or of a `break if`
  FACT_SHORTCUT,  // the left side of the `&&` or `||` in `expr`
  FACT_EXIT,      // the control flow after the `return`, `break` or `continue` in `stmt`
  FACT_NAMED,     // what `symbol` holds after it is declared or assigned
  FACT_POINTEE,   // what the pointer parameter `symbol` points to after it is assigned
  FACT_ARGUMENT,
  FACT_RESULT,  // what the function `symbol` returns

  // For the caller to decide.
  FACT_START,      // the control flow on entry
  FACT_PARAMETER,  // the value of the parameter `symbol`, or with an odd `slot` what it points to

  // Refuted from the start.
  FACT_INPUT,    // the parameter `symbol` of an entry point
  FACT_MEMORY,   // what the writable variable or pointer parameter `symbol` holds
  FACT_BUILTIN,  // the result of the built-in call `expr`
} FactKind;

typedef struct Fact Fact;

struct Fact {
  uint8_t kind;      // FactKind
  bool is_reported;  // a failure has been blamed on it
  uint16_t slot;     // of a parameter: twice its position, and one more for what it points to
  uint32_t search;   // the last one that came here
  Span span;
  union {
    const Symbol *symbol;
    const Expr *expr;
    const Stmt *stmt;
  };
  Fact *cause;  // once it is refuted, the next step towards the reason; the reason's is itself
  Fact *inputs[2];
  // The facts that have this one as an input, linked through the matching `next_user`.
  Fact *first_user, *next_user[2];
};

static inline bool fact_is_refuted(const Fact *fact) { return fact && fact->cause; }
static inline bool fact_is_reason(const Fact *fact) { return fact->kind >= FACT_INPUT; }

// The first step in the explanation of a refuted fact.
static inline Fact *fact_first_step(Fact *fact) {
  return fact->kind == FACT_BOTH ? fact->cause : fact;
}

// `input` may be NULL.
Fact *fact_new(Arena *arena, FactKind kind, Span span, Fact *input);

// Gives a second input to a fact, which may have users by now: this is how a loop closes.
void fact_add_input(Arena *arena, Fact *fact, Fact *input);

// The fact that both hold. Where both are refuted, the explanation is the first one's.
static inline Fact *fact_both(Arena *arena, Fact *first, Fact *second) {
  if (!second || first == second || fact_is_refuted(first)) return first;
  if (!first || fact_is_refuted(second)) return second;
  Fact *both = fact_new(arena, FACT_BOTH, NO_SPAN, first);
  fact_add_input(arena, both, second);
  return both;
}

// -------------------------------------------------------------------------------------------------

// The fact for each variable's value at one point in a function: a tree indexed by the digits of
// the variable's id. Versions share what they have in common, so a branch copies nothing, and where
// paths meet only their differences are visited.
typedef struct Version Version;

typedef struct Variables {
  Arena *arena;
  Version *current;
  uint32_t height;
  uint32_t edition;  // parts of the tree that were made in this one are not shared yet
} Variables;

Variables variables_new(Arena *arena, uint32_t count);
Fact *variables_get(const Variables *variables, uint32_t id);
void variables_set(Variables *variables, uint32_t id, Fact *fact);

// The current version, which later changes will leave alone.
static inline Version *variables_keep(Variables *variables) {
  variables->edition++;
  return variables->current;
}

// A place where paths meet. Start one zeroed.
typedef struct Meeting {
  Version *merged;  // of all that have arrived
  Version *latest;
} Meeting;

void variables_arrive(Variables *variables, Meeting *meeting);

#endif
