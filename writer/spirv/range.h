// What is known of integers at the place that the writer has reached. Every guard asks here
// whether it is needed. docs/guards.md gives the rules.

#ifndef WOAD_WRITER_SPIRV_RANGE_H
#define WOAD_WRITER_SPIRV_RANGE_H

#include "sem/program.h"

typedef struct Spirv Spirv;

// A size that only the pipeline's bindings decide: the length of a runtime-sized array, or one
// dimension of a texture's first level. An empty array counts as having one element. 0 is none.
typedef uint32_t Extent;

static inline Extent extent_of(const Symbol *resource, uint32_t axis) {
  return (resource->id + 1) * 4 + axis;
}

// The integers from `low` to `high`, both included. If there is an `extent`, none of them is
// greater than `extent + excess`.
typedef struct Range {
  int64_t low, high;
  Extent extent;
  int32_t excess;
} Range;

// interval.c: arithmetic on ranges ----------------------------------------------------------------
//
// It is done in 64 bits, so a result may be one that no WGSL type holds.

static inline Range range_of_scalar(Scalar scalar) {
  return scalar == SCALAR_I32 ? (Range){INT32_MIN, INT32_MAX} : (Range){0, UINT32_MAX};
}

static inline bool range_fits(Range range, Scalar scalar) {
  Range full = range_of_scalar(scalar);
  return range.low >= full.low && range.high <= full.high;
}

static inline bool range_has(Range range, int64_t value) {
  return range.low <= value && value <= range.high;
}

// Whether all of a range is valid as an index.
static inline bool range_is_below(Range range, int64_t count) {
  return range.low >= 0 && range.high < count;
}
static inline bool range_is_within_extent(Range range, Extent extent) {
  return range_is_below(range, 1) || (range.low >= 0 && range.extent == extent && range.excess < 0);
}

// A range that neither i32 nor u32 holds.
static inline Range range_unknown(void) { return (Range){INT32_MIN, UINT32_MAX}; }

Range range_union(Range a, Range b);
// It is empty, with `low` above `high`, if the two do not meet.
Range range_intersection(Range a, Range b);
Range range_min(Range a, Range b);
Range range_max(Range a, Range b);
// `disabled_guards` decides whether division by zero and long shifts have WGSL's results.
Range range_of_operation(Operator op, Range a, Range b, uint32_t disabled_guards);
// The part of `a` for which `a op b` can be true. It may be empty.
Range range_satisfying(Range a, Operator op, Range b);

// range.c: the ranges of expressions --------------------------------------------------------------

// One lane of an integer value, or of what a reference holds. A scalar is the same in every lane.
Range spv_lane_range(const Spirv *s, const Expr *expr, uint32_t lane);
// All of its lanes together.
Range spv_range(const Spirv *s, const Expr *expr);

// Whether each lane of an f32 value is the x or y of a fragment's position, perhaps rounded.
bool spv_is_pixel_coordinate(const Spirv *s, const Expr *expr);

static inline bool spv_is_below(const Spirv *s, const Expr *expr, int64_t count) {
  return range_is_below(spv_range(s, expr), count);
}

// facts.c: the ranges of locals, as they change ---------------------------------------------------
//
// Only an assignment statement changes a local whose address is not passed to a function, so no
// expression changes a range. What is learned in a branch or a loop is undone at its end.

enum { MOST_LANES = 4 };

// What is known of an integer parameter, `let` or `var`.
typedef struct LocalFacts {
  Range lanes[MOST_LANES];
  uint32_t assigned_at;       // the time of the last assignment to it, or 0
  uint32_t loop_assignments;  // how many there are in the loop that was last entered
  uint32_t counted_loop;      // the loop that `loop_assignments` was counted for
  bool is_addressed;          // a pointer may change it, so its lanes are always unknown
} LocalFacts;

// A lane as it was before it last changed.
typedef struct FactChange {
  LocalFacts *local;
  Range old;
  uint32_t time;
  uint8_t lane, scalar;
} FactChange;

// A comparison of integer scalars that held at `time`.
typedef struct KnownComparison {
  const Expr *left, *right;
  Operator op;
  uint32_t time;
  Range right_range;  // as it was then
} KnownComparison;

// What is known of a private variable, or of a function's parameters.
typedef struct GlobalFacts {
  uint32_t source_count;  // of the assignments to it, or the calls of it
  const Range *lanes;     // NULL if they are unknown; a function has MOST_LANES for each parameter
} GlobalFacts;

typedef struct Facts {
  GlobalFacts *globals;  // by symbol id; NULL if the sources were not counted
  LocalFacts *locals;    // by symbol id
  uint32_t capacity;
  bool *are_addressed;  // by symbol id; NULL if the function passes no pointer
  LIST(FactChange) changes;
  LIST(KnownComparison) comparisons;
  uint32_t time;  // how many assignments have been passed
  uint32_t loop_count;
} Facts;

// The start of a branch or loop.
typedef struct FactScope {
  uint32_t change_count, comparison_count;
} FactScope;

static inline bool type_has_range(const Type *type) {
  return scalar_is_integer(type->scalar) && type->kind <= TYPE_VECTOR;
}

void spv_begin_facts(Spirv *s, const Function *function);
// These two take only locals whose type has a range. Without a `value`, a `var` is zero and a
// parameter is unknown.
void spv_learn_declaration(Spirv *s, const Symbol *symbol, const Expr *value);
void spv_learn_assignment(Spirv *s, const Stmt *assignment);
// Narrows the locals that a condition compares, given that it came out as `outcome`.
void spv_assume(Spirv *s, const Expr *condition, bool outcome);
// Narrows a scalar local to the part of its range that is within `range`.
void spv_narrow_local(Spirv *s, const Symbol *local, Range range);
// Makes the variables that a loop assigns to unknown, and counts those assignments.
void spv_forget_loop_variables(Spirv *s, const Stmt *loop);
// How many assignments that found. A local that is declared in the loop counts as having two.
uint32_t spv_loop_assignments(const Spirv *s, const Symbol *symbol);

FactScope spv_open_facts(const Spirv *s);
// Undoes what was learned since the scope was opened. A variable that changed becomes unknown.
void spv_close_facts(Spirv *s, FactScope scope);

// comparison.c ------------------------------------------------------------------------------------

// The range of a scalar, with what the comparisons in the conditions around it add.
Range spv_index_range(const Spirv *s, const Expr *index);

// sole_source.c: the ranges of what is set in just one place --------------------------------------

void spv_count_sources(Spirv *s);
// Takes an assignment to private memory of a type that has a range.
void spv_learn_private(Spirv *s, const Stmt *assignment);
void spv_learn_call(Spirv *s, const Expr *call);
// Narrows the parameters, once they are declared.
void spv_learn_parameters(Spirv *s, const Function *function);

static inline const Range *spv_global_lanes(const Facts *facts, const Symbol *global) {
  return facts->globals ? facts->globals[global->id].lanes : NULL;
}

#endif
