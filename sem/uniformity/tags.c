// Uniformity analysis (section uniformity): collective operations must run in uniform control flow.
//
// Functions are taken callees first, once for each scope. In most, every demand for uniformity
// stands outside all branches, and simply passes on to the callers. The others get a graph of facts
// (flow.h), as do the functions whose results they use. A demand whose fact is refuted is reported
// (report.c). One that rests on a parameter, or on the control flow at the start, becomes a tag for
// the callers to meet.

#include "sem/uniformity/tags.h"

#include "ast/walk.h"
#include "sem/analysis.h"
#include "sem/reach.h"

static const Demand *demand_keep(const Uniformity *analysis, const Demand *demand) {
  return arena_copy(&analysis->context->scratch, demand, sizeof *demand);
}

// Functions that need no graph --------------------------------------------------------------------

typedef struct Survey {
  Walker walker;
  const Uniformity *analysis;
  bool is_conditional;  // some invocations might not get to where the walk is
  bool needs_graph;
  Demand strongest;
} Survey;

static void survey_call(Survey *survey, const Expr *call) {
  Demand demand = demand_of_call(survey->analysis, call);
  if (demand.severity == FILTER_OFF) return;
  bool demands_arguments = demand.inner ? survey->analysis->tags[call->symbol->id].slots != NULL
                                        : builtin_uniform_argument(call) != NULL;
  if (survey->is_conditional || demands_arguments) survey->needs_graph = true;
  if (demand.severity < survey->strongest.severity) survey->strongest = demand;
}

static bool survey_expr(Walker *walker, const Expr *expr) {
  Survey *survey = (Survey *)walker;
  if (expr->kind == EXPR_CALL || expr->kind == EXPR_BUILTIN) survey_call(survey, expr);
  if (expr_is_logical(expr)) survey->is_conditional = true;
  return !survey->needs_graph;
}

static bool calls_a_demanding_function(const Uniformity *analysis, const Function *function) {
  if (!(function->body->traits & TRAIT_CALL)) return false;
  const SymbolList *uses = function_uses(analysis->context, function);
  for (uint32_t i = 0; i < uses->count; i++)
    if (analysis->tags[uses->items[i]->id].flow) return true;
  return false;
}

// Tags a function whose demands are all on control flow that is plainly the caller's own, and says
// whether it is one.
static bool tag_without_graph(const Uniformity *analysis, const Function *function) {
  const Stmt *body = function->body;
  Traits wanted = TRAIT_COLLECTIVE;
  if (calls_a_demanding_function(analysis, function)) wanted |= TRAIT_CALL;
  if (!(body->traits & wanted)) return true;

  Survey survey = {{wanted, survey_expr}, analysis, .strongest = {FILTER_OFF}};
  bool may_have_returned = false;
  for (uint32_t i = 0; i < body->count; i++) {
    const Stmt *stmt = body->children[i];
    if (stmt->traits & wanted) {
      survey.is_conditional = may_have_returned || stmt->count;
      walk_stmt(&survey.walker, stmt);
      if (survey.needs_graph) return false;
    }
    if (stmt->behaviors & BEHAVIOR_RETURN) may_have_returned = true;
  }
  if (survey.strongest.severity != FILTER_OFF)
    analysis->tags[function->symbol->id].flow = demand_keep(analysis, &survey.strongest);
  return true;
}

// From a graph to tags ----------------------------------------------------------------------------

// A fact that a search has reached, and the first branch or argument on the way there.
typedef struct Lead {
  Fact *fact;
  const Fact *dependent;
} Lead;

static void search_add(Uniformity *analysis, Fact *fact, const Fact *dependent) {
  if (!fact || fact->search == analysis->search) return;
  fact->search = analysis->search;
  if (!dependent && fact->kind != FACT_BOTH && fact->kind != FACT_EXIT) dependent = fact;
  LIST_PUSH(&analysis->context->scratch, &analysis->leads, ((Lead){fact, dependent}));
}

// Finds the next fact that the caller decides and that this search has not met yet.
static bool search_next(Uniformity *analysis, Lead *lead) {
  while (analysis->leads.count) {
    context_spend(analysis->context, 1);
    *lead = LIST_POP(&analysis->leads);
    if (lead->fact->kind == FACT_START || lead->fact->kind == FACT_PARAMETER) return true;
    search_add(analysis, lead->fact->inputs[0], lead->dependent);
    search_add(analysis, lead->fact->inputs[1], lead->dependent);
  }
  return false;
}

static void pass_to_callers(Uniformity *analysis, const Function *function, Demand demand) {
  Tags *tags = &analysis->tags[function->symbol->id];
  search_add(analysis, demand.fact, NULL);
  for (Lead lead; search_next(analysis, &lead);) {
    bool is_flow = lead.fact->kind == FACT_START;
    if (!is_flow && !tags->slots) {
      tags->slots =
          ARENA_ARRAY(&analysis->context->scratch, const Demand *, 2 * function->parameters.count);
    }
    demand.parameter = is_flow ? NULL : lead.fact;
    demand.dependent = lead.dependent;
    *(is_flow ? &tags->flow : &tags->slots[lead.fact->slot]) = demand_keep(analysis, &demand);
  }
}

// One search serves them all: it meets each fact first for the most severe demand that rests on it.
static void settle_demands(Uniformity *analysis, const Function *function) {
  analysis->search++;
  for (FilterSeverity severity = FILTER_ERROR; severity < FILTER_OFF; severity++) {
    for (uint32_t i = 0; i < analysis->demands.count; i++) {
      const Demand *demand = &analysis->demands.items[i];
      if (demand->severity != severity) continue;
      if (fact_is_refuted(demand->fact)) {
        uniformity_report(analysis, function, demand);
      } else if (!function->stage) {
        pass_to_callers(analysis, function, *demand);
      }
    }
  }
}

static void settle_outcome(Uniformity *analysis, Outcome *outcome) {
  if (fact_is_refuted(outcome->fact)) return;
  analysis->search++;
  search_add(analysis, outcome->fact, NULL);
  for (Lead lead; search_next(analysis, &lead);) {
    if (lead.fact->kind == FACT_PARAMETER)
      LIST_PUSH(&analysis->context->scratch, &outcome->slots, lead.fact->slot);
  }
}

static void tag_with_graph(Uniformity *analysis, const Function *function) {
  Tags *tags = &analysis->tags[function->symbol->id];
  analysis->demands.count = 0;
  uniformity_build_graph(analysis, function);
  settle_demands(analysis, function);
  if (function->stage) return;
  settle_outcome(analysis, &tags->result);
  for (uint32_t i = 0; tags->pointees && i < function->parameters.count; i++)
    settle_outcome(analysis, &tags->pointees[i]);
}

// -------------------------------------------------------------------------------------------------

static bool affects_its_caller(const Function *function) {
  for (uint32_t i = 0; i < function->parameters.count; i++)
    if (type_points_to_local(function->parameters.items[i]->type)) return true;
  return function->result != type_void();
}

// `reach` has the functions whose outcomes are known. Those that it gains made no failure.
static void tag_with_callees(Uniformity *analysis, Reach *reach, const Function *function) {
  if (!reach->program) *reach = reach_new(analysis->context, analysis->program);
  uint32_t known = reach->functions.count;
  reach_add(reach, function);
  for (uint32_t i = known; i < reach->functions.count; i++) {
    const Function *found = reach->functions.items[i];
    if (found == function || affects_its_caller(found)) tag_with_graph(analysis, found);
  }
}

static void analyze_scope(Context *context, const Program *program, uint32_t demanding) {
  Uniformity analysis = {
      .context = context,
      .program = program,
      .is_subgroup_scope = demanding == BUILTIN_IS_SUBGROUP,
      .demanding = demanding,
      .tags = ARENA_ARRAY(&context->scratch, Tags, program->symbol_count),
  };
  Reach reach = {0};
  for (uint32_t i = 0; i < program->functions.count; i++) {
    const Function *function = program->functions.items[i];
    if (!tag_without_graph(&analysis, function)) tag_with_callees(&analysis, &reach, function);
  }
}

void analyze_uniformity(Context *context, const Program *program) {
  if (!(program->traits & TRAIT_COLLECTIVE)) return;
  uint32_t subgroup_scope = WOAD_EXTENSION_SUBGROUPS | WOAD_EXTENSION_SUBGROUP_UNIFORMITY;
  if ((program->extensions & subgroup_scope) == subgroup_scope) {
    analyze_scope(context, program, BUILTIN_IS_DERIVATIVE | BUILTIN_IS_BARRIER);
    analyze_scope(context, program, BUILTIN_IS_SUBGROUP);
  } else {
    analyze_scope(context, program, BUILTIN_IS_COLLECTIVE);
  }
}
