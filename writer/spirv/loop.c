// Loops.
//
//   header:      the test, where it fits in one block
//   body:        ...
//   continuing:  ...; back to the header, unless `break if` holds or the fuel has run out
//   merge:
//
// A driver may assume that every loop ends, and from that reason a bounds check away. So a loop
// that is not shown to end has fuel: a 64-bit counter, in two words, that ends it after about 2^64
// rounds.

#include "writer/spirv/writer.h"

typedef struct LoopState {
  const Stmt *stmt;
  Id header;
  Target continuing, merge;
  Id fuel[2];            // the phis of the low and high words, or 0
  uint32_t fuel_offset;  // of the first of them, in `code`
} LoopState;

// Fuel --------------------------------------------------------------------------------------------

// OpPhi type result (value block) (value block)
enum { PHI_WORDS = 7, PHI_SECOND_VALUE = 5, PHI_SECOND_BLOCK = 6 };

static void begin_fuel(Spirv *s, LoopState *loop, Id entry_block) {
  Id full = spv_u32(s, UINT32_MAX);
  loop->fuel_offset = spv_length(&s->code);
  for (int i = 0; i < 2; i++)
    loop->fuel[i] = spv_op(s, SpvOpPhi, type_u32(), WORDS(full, entry_block, 0, 0));
}

// Takes one from the counter, completes its phis, and returns whether it is empty.
static Id burn_fuel(Spirv *s, const LoopState *loop) {
  const Type *word = type_u32();
  Id zero = spv_u32(s, 0);
  Id one = spv_u32(s, 1);
  Id borrows = spv_op2(s, SpvOpIEqual, type_bool(), loop->fuel[0], zero);
  Id borrow = spv_op(s, SpvOpSelect, word, WORDS(borrows, one, zero));
  Id next[2];
  for (size_t i = 0; i < 2; i++) {
    next[i] = spv_op2(s, SpvOpISub, word, loop->fuel[i], i ? borrow : one);
    uint32_t *phi = s->code.start + loop->fuel_offset + i * PHI_WORDS;
    phi[PHI_SECOND_VALUE] = next[i];
    phi[PHI_SECOND_BLOCK] = s->block;
  }
  return spv_op2(s, SpvOpIEqual, type_bool(), next[1], zero);
}

// The test ----------------------------------------------------------------------------------------

static bool only_breaks(const Stmt *clause) {
  return clause->count == 1 && clause->children[0]->kind == STMT_BREAK;
}

// A `loop` that opens with `if c { break; }` or `if c {} else { break; }` is a `while`.
static LoopTest leading_test(const Stmt *body) {
  if (!body->count || body->children[0]->kind != STMT_IF) return (LoopTest){0};
  const Stmt *stmt = body->children[0], *first = stmt->children[0];
  if (stmt->count == 1 && only_breaks(first)) return (LoopTest){first->value, true};
  if (stmt->count == 2 && !first->count && !stmt->children[1]->value &&
      only_breaks(stmt->children[1]))
    return (LoopTest){first->value, false};
  return (LoopTest){0};
}

static void put_loop_merge(Spirv *s, const LoopState *loop) {
  spv_put(s, &s->code, SpvOpLoopMerge,
          WORDS(loop->merge.label, loop->continuing.label, SpvLoopControlMaskNone));
}

// Ends the header, and opens the body.
static void put_loop_test(Spirv *s, LoopState *loop, LoopTest test) {
  bool is_in_header = test.condition && !spv_branches(test.condition);
  if (!is_in_header) {
    put_loop_merge(s, loop);
    Target next = spv_target(s);
    spv_branch(s, &next);
    spv_label(s, next.label);
  }
  if (!test.condition) return;
  Test leaves = spv_test(s, test.condition);
  leaves.is_negated ^= !test.leaves_on;
  if (is_in_header) put_loop_merge(s, loop);
  spv_leave_if(s, leaves, &loop->merge);
}

// -------------------------------------------------------------------------------------------------

static NO_INLINE void put_loop_header(Spirv *s, LoopState *loop, LoopTest test, bool ends) {
  const Stmt *stmt = loop->stmt;
  bool repeats = stmt->children[LOOP_BODY]->behaviors & (BEHAVIOR_NEXT | BEHAVIOR_CONTINUE);
  Id entry_block = s->block;
  spv_terminate(s, SpvOpBranch, WORDS(loop->header));
  spv_label(s, loop->header);
  if (spv_guards(s, WOAD_GUARD_LOOP_BOUNDS) && repeats && !ends && !(stmt->flags & STMT_IS_BOUNDED))
    begin_fuel(s, loop, entry_block);
  put_loop_test(s, loop, test);
}

static NO_INLINE void put_back_edge(Spirv *s, LoopState *loop) {
  const Stmt *block = loop->stmt->children[LOOP_CONTINUING];
  const Stmt *last = block->count ? block->children[block->count - 1] : block;
  bool has_break = loop->continuing.is_reached && last->kind == STMT_BREAK_IF;
  Id leaves = has_break ? spv_value(s, last->value) : 0;
  if (loop->fuel[0]) {
    Id is_empty = burn_fuel(s, loop);
    leaves = leaves ? spv_op2(s, SpvOpLogicalOr, type_bool(), leaves, is_empty) : is_empty;
  }
  loop->merge.is_reached |= leaves != 0;
  if (leaves)
    spv_branch_on(s, (Test){leaves, false}, loop->merge.label, loop->header);
  else
    spv_terminate(s, SpvOpBranch, WORDS(loop->header));
}

static void put_continuing(Spirv *s, LoopState *loop) {
  spv_branch(s, &loop->continuing);
  spv_label(s, loop->continuing.label);
  bool was_in_continuing = s->is_in_continuing;
  s->is_in_continuing = true;
  if (loop->continuing.is_reached) spv_statements(s, loop->stmt->children[LOOP_CONTINUING], 0);
  put_back_edge(s, loop);
  s->is_in_continuing = was_in_continuing;
}

static void put_header_and_body(Spirv *s, LoopState *loop) {
  const Stmt *stmt = loop->stmt, *body = stmt->children[LOOP_BODY];
  LoopTest test = stmt->value ? (LoopTest){stmt->value, false} : leading_test(body);
  LoopCounter counter = spv_loop_counter(s, stmt, test);
  put_loop_header(s, loop, test, counter.ends_loop);
  if (counter.symbol) s->locals[counter.symbol->id].range = counter.range;
  spv_statements(s, body, test.condition && !stmt->value);
  if (counter.symbol)
    s->locals[counter.symbol->id].range = spv_full_range(counter.symbol->type->scalar);
}

void spv_loop(Spirv *s, const Stmt *stmt) {
  spv_enter_construct(s, stmt->span);
  LoopState loop = {.stmt = stmt, .header = spv_new_id(s)};
  loop.continuing = spv_target(s);
  loop.merge = spv_target(s);
  Exits outer = s->exits;
  s->exits = (Exits){&loop.merge, &loop.continuing, false};
  put_header_and_body(s, &loop);
  put_continuing(s, &loop);
  s->exits = outer;
  spv_merge(s, &loop.merge);
  // Only the fuel leads past a loop that WGSL says nothing follows.
  if (s->block && !(stmt->behaviors & BEHAVIOR_NEXT) && !s->is_in_continuing) spv_return_zero(s);
}
