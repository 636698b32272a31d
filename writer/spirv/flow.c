// Blocks and the branches between them. Once a block has ended and no other is open, code is
// unreachable and is not written.

#include "writer/spirv/writer.h"

Test spv_test(Spirv *s, const Expr *condition) {
  spv_line(s, condition->span);
  bool is_negated = false;
  for (; condition->kind == EXPR_OPERATOR && condition->op == OP_NOT;
       condition = condition->operands[0])
    is_negated = !is_negated;
  return (Test){spv_value(s, condition), is_negated};
}

void spv_label(Spirv *s, Id label) {
  spv_put(s, &s->code, SpvOpLabel, WORDS(label));
  s->block = label;
  spv_line(s, NO_SPAN);
}

void spv_terminate(Spirv *s, SpvOp op, Words operands) {
  spv_put(s, &s->code, op, operands);
  s->block = 0;
}

void spv_branch(Spirv *s, Target *target) {
  if (!s->block) return;
  target->is_reached = true;
  spv_terminate(s, SpvOpBranch, WORDS(target->label));
}

void spv_branch_on(Spirv *s, Test test, Id if_true, Id if_false) {
  spv_terminate(
      s, SpvOpBranchConditional,
      WORDS(test.id, test.is_negated ? if_false : if_true, test.is_negated ? if_true : if_false));
}

void spv_leave_if(Spirv *s, Test test, Target *target) {
  Id rest = spv_new_id(s);
  target->is_reached = true;
  spv_branch_on(s, test, target->label, rest);
  spv_label(s, rest);
}

void spv_enter_construct(Spirv *s, Span span) {
  if (++s->depth <= LIMIT_CONTROL_FLOW_DEPTH) return;
  stop_at_limit(s->context, span, "control flow is nested past the limit of %d levels",
                LIMIT_CONTROL_FLOW_DEPTH);
}

// Mesa takes OpUnreachable for a return that leaves the result as it was. In a function that a loop
// calls, that keeps the last iteration's result in registers all through the loop. A block inside
// the function's own loop is left alone, so that a function with one return keeps just that.
void spv_end_unreachable_block(Spirv *s) {
  if (s->function->result == type_void() || s->exits.on_continue)
    spv_terminate(s, SpvOpUnreachable, NO_WORDS);
  else
    spv_return_zero(s);
}

void spv_merge(Spirv *s, Target *merge) {
  spv_branch(s, merge);
  spv_label(s, merge->label);
  s->depth--;
  // A continuing block must lead to its loop's back edge, even if it never gets there.
  if (!merge->is_reached && !s->is_in_continuing) spv_end_unreachable_block(s);
}

Target spv_if(Spirv *s, Test test, Id otherwise, Span span) {
  spv_enter_construct(s, span);
  Id then = spv_new_id(s);
  Target merge = {spv_new_id(s), !otherwise};
  spv_put(s, &s->code, SpvOpSelectionMerge, WORDS(merge.label, SpvSelectionControlMaskNone));
  spv_branch_on(s, test, then, otherwise ? otherwise : merge.label);
  spv_label(s, then);
  return merge;
}
