// The uniformity rules for expressions and calls, and for the memory that they read and write.

#include "sem/uniformity/flow.h"

Fact *flow_contents(const Flow *flow, const Symbol *root) {
  bool is_variable = root->kind == SYMBOL_VAR;
  if ((is_variable ? root->space : root->type->space) == SPACE_FUNCTION) {
    const FlowLocal *local = &flow->locals[root->id];
    return local->is_tracked ? variables_get(&flow->variables, root->id) : local->value;
  }
  Access access = is_variable ? root->access : root->type->access;
  return access & ACCESS_WRITE ? flow_origin(flow, FACT_MEMORY, root) : NULL;
}

void flow_store(Flow *flow, const Expr *view, Fact *address, Fact *value) {
  const Symbol *root = expr_root(view);
  value = flow_both(flow, flow_both(flow, value, address), flow->control);
  FactKind kind = root->kind == SYMBOL_VAR ? FACT_NAMED : FACT_POINTEE;
  value = flow_step(flow, kind, view->span, root, value);
  if (expr_is_partial(view)) value = flow_both(flow, flow_contents(flow, root), value);
  variables_set(&flow->variables, root->id, value);
}

// Expressions -------------------------------------------------------------------------------------

static void flow_demand(const Flow *flow, const Demand *demand) {
  if (demand->fact && demand->severity != FILTER_OFF)
    LIST_PUSH(flow->arena, &flow->analysis->demands, *demand);
}

static Fact *flow_operands(Flow *flow, const Expr *expr) {
  Fact *all = NULL;
  for (uint32_t i = 0; i < expr->count; i++) {
    const Expr *operand = expr->operands[i];
    if (operand->traits & (fact_is_refuted(all) ? TRAITS_OF_EFFECT : TRAITS_OF_DOUBT))
      all = flow_both(flow, all, flow_uncertain_expr(flow, operand));
  }
  return all;
}

static NO_INLINE Fact *flow_shortcut(Flow *flow, const Expr *expr) {
  Fact *left = flow_expr(flow, expr->operands[0]);
  Fact *control = flow->control;
  Fact *step = flow_step(flow, FACT_SHORTCUT, expr->operands[0]->span, NULL, left);
  if (step) step->expr = expr;
  flow->control = flow_both(flow, control, step);

  Meeting end = {0};
  variables_arrive(&flow->variables, &end);
  Fact *right = flow_expr(flow, expr->operands[1]);
  variables_arrive(&flow->variables, &end);
  flow->variables.current = end.merged;
  flow->control = control;
  return flow_both(flow, left, right);
}

static NO_INLINE void flow_demand_control(const Flow *flow, const Expr *call) {
  Demand demand = demand_of_call(flow->analysis, call);
  demand.fact = flow->control;
  flow_demand(flow, &demand);
}

// `inner` is NULL for a built-in.
static NO_INLINE void flow_demand_argument(const Flow *flow, const Expr *call, const Expr *argument,
                                           const Demand *inner, Fact *value) {
  Demand demand = {
      .severity = inner ? inner->severity : demand_of_call(flow->analysis, call).severity,
      .call = call,
      .argument = argument,
      .inner = inner,
      .fact = flow_step(flow, FACT_ARGUMENT, argument->span, NULL, value),
  };
  flow_demand(flow, &demand);
}

static bool builtin_result_varies(const Flow *flow, const Expr *call) {
  uint32_t flags = builtins[call->op].flags;
  if (flags & BUILTIN_IS_REDUCTION) return !flow->analysis->is_subgroup_scope;
  if (flags & (BUILTIN_IS_DERIVATIVE | BUILTIN_IS_SUBGROUP | BUILTIN_IS_ATOMIC)) return true;
  return call->op == BUILTIN_TEXTURE_LOAD && call->operands[0]->type->access == ACCESS_READ_WRITE;
}

static NO_INLINE Fact *flow_collective(Flow *flow, const Expr *call) {
  const Expr *demanded = builtin_uniform_argument(call);
  Fact *all = NULL;
  flow_demand_control(flow, call);
  for (uint32_t i = 0; i < call->count; i++) {
    Fact *value = flow_expr(flow, call->operands[i]);
    if (call->operands[i] == demanded) {
      flow_demand_argument(flow, call, demanded, NULL, value);
    } else {
      all = flow_both(flow, all, value);
    }
  }
  return all;
}

static NO_INLINE Fact *flow_builtin(Flow *flow, const Expr *call) {
  bool is_collective = builtins[call->op].flags & BUILTIN_IS_COLLECTIVE;
  Fact *result = is_collective ? flow_collective(flow, call) : flow_operands(flow, call);
  if (!builtin_result_varies(flow, call)) return result;
  result = fact_new(flow->arena, FACT_BUILTIN, call->span, NULL);
  result->expr = call;
  return result;
}

// An outcome of a callee, in terms of the facts for its `slots` at one call.
static Fact *flow_outcome(const Flow *flow, const Outcome *outcome, Fact *const *slots) {
  if (fact_is_refuted(outcome->fact)) return outcome->fact;
  Fact *all = NULL;
  for (uint32_t i = 0; i < outcome->slots.count; i++)
    all = flow_both(flow, all, slots[outcome->slots.items[i]]);
  return all;
}

static NO_INLINE Fact *flow_apply_tags(Flow *flow, const Expr *call, Fact **slots) {
  const Tags *tags = &flow->analysis->tags[call->symbol->id];
  for (size_t i = 0; i < call->count; i++) {
    const Expr *argument = call->operands[i];
    if (type_points_to_local(argument->type))
      slots[2 * i + 1] = flow_both(flow, flow_contents(flow, expr_root(argument)), slots[2 * i]);
  }
  flow_demand_control(flow, call);
  for (uint32_t slot = 0; tags->slots && slot < 2 * call->count; slot++) {
    if (tags->slots[slot])
      flow_demand_argument(flow, call, call->operands[slot / 2], tags->slots[slot], slots[slot]);
  }
  for (size_t i = 0; tags->pointees && i < call->count; i++) {
    if (!type_points_to_local(call->operands[i]->type)) continue;
    Fact *contents = flow_outcome(flow, &tags->pointees[i], slots);
    flow_store(flow, call->operands[i], slots[2 * i], contents);
  }
  return flow_outcome(flow, &tags->result, slots);
}

static NO_INLINE Fact *flow_call(Flow *flow, const Expr *call) {
  Fact **slots = ARENA_ARRAY(flow->arena, Fact *, 2 * call->count);
  for (size_t i = 0; i < call->count; i++) slots[2 * i] = flow_expr(flow, call->operands[i]);
  return flow_apply_tags(flow, call, slots);
}

static Fact *flow_symbol(const Flow *flow, const Symbol *symbol) {
  bool is_value = symbol->kind == SYMBOL_LET || symbol->kind == SYMBOL_PARAMETER;
  return is_value ? flow->locals[symbol->id].value : NULL;
}

static Fact *flow_load(Flow *flow, const Expr *reference) {
  Fact *address = flow_uncertain_expr(flow, reference);
  return flow_both(flow, flow_contents(flow, expr_root(reference)), address);
}

Fact *flow_uncertain_expr(Flow *flow, const Expr *expr) {
  while (expr->kind == EXPR_MEMBER || expr->kind == EXPR_SWIZZLE) expr = expr->operands[0];
  switch (expr->kind) {
    case EXPR_SYMBOL: return flow_symbol(flow, expr->symbol);
    case EXPR_LOAD: return flow_load(flow, expr->operands[0]);
    case EXPR_OPERATOR:
      if (operator_is_logical(expr->op) && (expr->operands[1]->traits & TRAITS_OF_EFFECT))
        return flow_shortcut(flow, expr);
      return flow_operands(flow, expr);
    case EXPR_BUILTIN: return flow_builtin(flow, expr);
    case EXPR_CALL: return flow_call(flow, expr);
    default: return flow_operands(flow, expr);
  }
}
