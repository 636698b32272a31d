// Builds the uniformity graph of one function, by the specification's rules for statements, calls
// and expressions.
//
// There, every value depends on the control flow that computes it. Here that input is added only
// where a value outlasts its control flow, in an assignment or a `return`, which reaches the same
// verdict with far fewer facts.

#ifndef WOAD_SEM_UNIFORMITY_FLOW_H
#define WOAD_SEM_UNIFORMITY_FLOW_H

#include "ast/walk.h"
#include "sem/uniformity/tags.h"

typedef struct FlowLocal {
  Fact *value;       // of a parameter or a `let`; for a pointer, that is the address
  bool is_tracked;   // it is a variable that may change, and is in `variables` by now
  const Stmt *loop;  // the last one that was found to change it
} FlowLocal;

// The fact for a variable at the start of each iteration.
typedef struct Carried {
  uint32_t id;
  Fact *fact;
} Carried;

typedef struct Flow {
  Walker walker;  // finds the variables that `loop` changes
  const Stmt *loop;
  LIST(Carried) carried;  // by the loops that are open

  Uniformity *analysis;
  Arena *arena;
  const Function *function;
  Tags *tags;
  FlowLocal *locals;  // by id

  Fact *control;
  Variables variables;
  Meeting *breaks, *continues;
  Meeting returns;
} Flow;

enum {
  // An expression with none of these is uniform.
  TRAITS_OF_DOUBT = TRAIT_LOCAL | TRAIT_PRIVATE | TRAIT_WORKGROUP | TRAIT_STORAGE | TRAIT_HANDLE |
                    TRAIT_CALL | TRAIT_COLLECTIVE,
  // One with none of these matters only for its value.
  TRAITS_OF_EFFECT = TRAIT_CALL | TRAIT_COLLECTIVE,
};

static inline Fact *flow_both(const Flow *flow, Fact *first, Fact *second) {
  return fact_both(flow->arena, first, second);
}

// A step for explanations, which a fact that always holds does not need.
static inline Fact *flow_step(const Flow *flow, FactKind kind, Span span, const Symbol *symbol,
                              Fact *input) {
  if (!input) return NULL;
  Fact *step = fact_new(flow->arena, kind, span, input);
  step->symbol = symbol;
  return step;
}

static inline Fact *flow_origin(const Flow *flow, FactKind kind, const Symbol *symbol) {
  Fact *origin = fact_new(flow->arena, kind, symbol->span, NULL);
  origin->symbol = symbol;
  return origin;
}

// What the memory behind a root identifier holds.
Fact *flow_contents(const Flow *flow, const Symbol *root);
// Assigns through a reference or pointer into `function`, whose own fact is `address`.
void flow_store(Flow *flow, const Expr *view, Fact *address, Fact *value);

Fact *flow_uncertain_expr(Flow *flow, const Expr *expr);

// The fact for a value, or for the address that a reference or pointer stands for.
static inline Fact *flow_expr(Flow *flow, const Expr *expr) {
  return expr->traits & TRAITS_OF_DOUBT ? flow_uncertain_expr(flow, expr) : NULL;
}

// For an expression whose value goes where the analysis does not follow.
static inline void flow_effects(Flow *flow, const Expr *expr) {
  if (expr->traits & TRAITS_OF_EFFECT) flow_expr(flow, expr);
}

#endif
