// The ranges of private variables that one statement sets, and of the parameters of functions that
// one call uses. Generated shaders pass their built-in values around in these two ways.
//
// The range is known once the writer has passed that statement or call. Code that was written
// before it saw the value as unknown. Only compute shaders gain enough to pay for the search.

#include "ast/walk.h"
#include "writer/spirv/writer.h"

typedef struct SourceCounter {
  Walker walker;
  GlobalFacts *globals;
} SourceCounter;

static void count_private_change(const SourceCounter *counter, const Expr *reference,
                                 uint32_t count) {
  if (reference->space != SPACE_PRIVATE) return;
  const Symbol *root = expr_root(reference);
  if (symbol_is_global(root)) counter->globals[root->id].source_count += count;
}

// A variable that a pointer leads to can be changed from anywhere.
static bool count_sources_in_expr(Walker *walker, const Expr *expr) {
  const SourceCounter *counter = (SourceCounter *)walker;
  if (expr->kind != EXPR_CALL) return expr->traits & TRAIT_CALL;
  counter->globals[expr->symbol->id].source_count++;
  for (uint32_t i = 0; i < expr->count; i++)
    if (expr->operands[i]->kind == EXPR_ADDRESS)
      count_private_change(counter, expr->operands[i]->operands[0], 2);
  return true;
}

static bool count_sources_in_stmt(Walker *walker, const Stmt *stmt) {
  if (stmt->kind == STMT_ASSIGN) count_private_change((SourceCounter *)walker, stmt->target, 1);
  return true;
}

void spv_count_sources(Spirv *s) {
  const Program *program = s->program;
  uint32_t local_ids =
      1 << WOAD_BUILTIN_LOCAL_INVOCATION_ID | 1 << WOAD_BUILTIN_LOCAL_INVOCATION_INDEX;
  if (!(program->builtin_values & local_ids) || !(program->traits & (TRAIT_CALL | TRAIT_PRIVATE)))
    return;
  s->facts.globals = ARENA_ARRAY(s->arena, GlobalFacts, program->symbol_count);
  SourceCounter counter = {
      {TRAIT_CALL | TRAIT_PRIVATE, count_sources_in_expr, count_sources_in_stmt}, s->facts.globals};
  for (uint32_t i = 0; i < program->functions.count; i++)
    walk_stmt(&counter.walker, program->functions.items[i]->body);
}

static GlobalFacts *with_sole_source(const Spirv *s, const Symbol *global) {
  if (!s->facts.globals || s->facts.globals[global->id].source_count != 1) return NULL;
  return &s->facts.globals[global->id];
}

void spv_learn_private(Spirv *s, const Stmt *assignment) {
  const Expr *target = assignment->target;
  if (target->kind != EXPR_SYMBOL || assignment->op || s->globals[target->symbol->id].initializer)
    return;
  GlobalFacts *facts = with_sole_source(s, target->symbol);
  if (!facts) return;
  Range *lanes = ARENA_ARRAY(s->arena, Range, target->type->rows);
  for (uint32_t lane = 0; lane < target->type->rows; lane++)
    lanes[lane] = range_union(spv_lane_range(s, assignment->value, lane), (Range){0, 0});
  facts->lanes = lanes;
}

void spv_learn_call(Spirv *s, const Expr *call) {
  GlobalFacts *facts = with_sole_source(s, call->symbol);
  if (!facts) return;
  Range *lanes = ARENA_ARRAY(s->arena, Range, call->count * (size_t)MOST_LANES);
  for (uint32_t i = 0; i < call->count; i++) {
    const Expr *argument = call->operands[i];
    for (uint32_t lane = 0; type_has_range(argument->type) && lane < argument->type->rows; lane++)
      lanes[i * MOST_LANES + lane] = spv_lane_range(s, argument, lane);
  }
  facts->lanes = lanes;
}

void spv_learn_parameters(Spirv *s, const Function *function) {
  const Range *lanes = spv_global_lanes(&s->facts, function->symbol);
  for (size_t i = 0; lanes && i < function->parameters.count; i++) {
    const Symbol *parameter = function->parameters.items[i];
    if (type_has_range(parameter->type))
      memcpy(s->facts.locals[parameter->id].lanes, lanes + i * MOST_LANES,
             MOST_LANES * sizeof *lanes);
  }
}
