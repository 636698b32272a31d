// The typed builder. It makes nodes, and has sem/infer.h type and fold them as the resolver does.
// Operands are loaded and converted as in WGSL, so a reference may stand for its value.
//
// C leaves the order of a call's arguments open. That is harmless for expressions, but give its own
// C statement to anything that emits a statement or makes a symbol.

#ifndef WOAD_TRANSFORM_SUPPORT_BUILD_H
#define WOAD_TRANSFORM_SUPPORT_BUILD_H

#include "sem/builtin.h"
#include "sem/infer.h"
#include "sem/program.h"

// What the transforms of one compile share.
typedef struct Compilation {
  Context *context;
  TypeTable types;
  const Program *module;  // the program before any transform
  // These are checked and settled: `target` and `discard` are not their DEFAULT, and
  // `enabled_workarounds` has just the workarounds to use.
  const woad_compile_options *options;
  const Constant *const *given;  // the host's value for each override, by symbol id; or NULL
  size_t node_allowance;         // how many more nodes transforms may make
} Compilation;

typedef struct Builder {
  Compilation *compilation;
  Context *context;
  Arena *arena;
  TypeTable *types;
  Typer typer;
  Program *program;               // the one being made
  Function *function;             // the one being made, or NULL at module scope
  Span span;                      // given to new nodes
  LIST(const Stmt *) statements;  // emitted, and not yet gathered into a parent
} Builder;

// Charges one node against the limit on generated code. Everything below does so itself,
// for all but the loads and conversions that are implied.
void build_count_node(Builder *b, uint32_t child_count);

// Expressions -------------------------------------------------------------------------------------

const Expr *build_constant(Builder *b, const Constant *value);
const Expr *build_zero(Builder *b, const Type *type);
const Expr *build_bool(Builder *b, bool value);
const Expr *build_u32(Builder *b, uint32_t value);
const Expr *build_f32(Builder *b, float value);

const Expr *build_symbol(Builder *b, const Symbol *symbol);
const Expr *build_load(Builder *b, const Expr *expr);  // a value is returned as it is
// `&*p` comes out as `p`, and `*&x` as `x`.
const Expr *build_address(Builder *b, const Expr *reference);
const Expr *build_deref(Builder *b, const Expr *pointer);

const Expr *build_index(Builder *b, const Expr *base, const Expr *index);
// Part `index` of any composite: `base.member`, `base.y` or `base[index]`.
const Expr *build_part(Builder *b, const Expr *base, uint32_t index);
// `letters` is two to four of "xyzw".
const Expr *build_swizzle(Builder *b, const Expr *vector, const char *letters);

const Expr *build_unary(Builder *b, Operator op, const Expr *operand);
const Expr *build_binary(Builder *b, Operator op, const Expr *left, const Expr *right);
// Each only loads a `value` that has that type already.
const Expr *build_convert(Builder *b, const Type *type, const Expr *value);
const Expr *build_bitcast(Builder *b, const Type *type, const Expr *value);
// The u32 length of an array that a specialization constant sizes. As in SPIR-V, it is at least 1.
const Expr *build_specialized_length(Builder *b, const Expr *count);

// The operands of a construction or call.
typedef struct Operands {
  const Expr *const *items;
  uint32_t count;
} Operands;

#define OPERANDS(...) \
  ((Operands){(const Expr *const[]){__VA_ARGS__}, COUNT_OF(((const Expr *const[]){__VA_ARGS__}))})
#define NO_OPERANDS ((Operands){NULL, 0})

const Expr *build_construct(Builder *b, const Type *type, Operands parts);
const Expr *build_builtin(Builder *b, Builtin builtin, Operands arguments);
const Expr *build_call(Builder *b, const Symbol *function, Operands arguments);
// The operation that `model` does, on other operands.
const Expr *build_like(Builder *b, const Expr *model, Operands operands);

// Statements --------------------------------------------------------------------------------------
//
// Statements are emitted in order onto a stack. To nest some, take a mark, emit them, and pass the
// mark to a function that gathers them into their parent:
//
//   Mark body = emit_mark(b);
//   emit_assign(b, target, value);
//   emit_if(b, condition, body);

typedef struct Mark {
  uint32_t count;
} Mark;

static inline Mark emit_mark(const Builder *b) { return (Mark){b->statements.count}; }

void emit_stmt(Builder *b, const Stmt *stmt);
// A statement with a value, or NULL, and nothing else: return, break, a call, and so on.
void emit_simple(Builder *b, StmtKind kind, const Expr *value);
void emit_assign(Builder *b, const Expr *target, const Expr *value);
void emit_compound_assign(Builder *b, Operator op, const Expr *target, const Expr *value);
// Declares a local symbol that exists already, such as a former parameter. `value` may be NULL.
void emit_declare(Builder *b, const Symbol *symbol, const Expr *value);
// Each declares a new local and returns a use of it. A `var` with no `value` is zero.
const Expr *emit_let(Builder *b, const char *name, const Expr *value);
const Expr *emit_var(Builder *b, const char *name, const Type *type, const Expr *value);

// A statement that has the statements since `children` as its children. `value` may be NULL.
void emit_parent(Builder *b, StmtKind kind, const Expr *value, Mark children);
void emit_if(Builder *b, const Expr *condition, Mark body);
// `for (; counter < end; counter += step)`, which must not wrap around: it gets no loop guard.
void emit_counted_loop(Builder *b, const Expr *counter, const Expr *end, const Expr *step,
                       Mark body);

// Takes the statements since `mark` off the stack, as a block.
const Stmt *build_block(Builder *b, Mark mark);
// A statement like `model` with other expressions, and the statements since `mark` as its children.
const Stmt *build_stmt_like(Builder *b, const Stmt *model, const Expr *target, const Expr *value,
                            Mark mark);

// Symbols and functions ---------------------------------------------------------------------------
//
// Names are only for people: they need not be unique. The printer renames where it must.

// A `let` or `var` of the current function, to be declared with emit_declare.
const Symbol *build_local(Builder *b, SymbolKind kind, const char *name, const Type *type);

// Adds a variable to the program, from these fields of `model`: type, space, and where they are not
// zero, access, decorations and span. `value` may be NULL.
const Symbol *build_global(Builder *b, const char *name, Symbol model, const Expr *value);
// A new symbol like `old` but of another type, global or local as `old` is. It is not declared.
const Symbol *build_retyped(Builder *b, const Symbol *old, const Type *type);

// The same variable, parameter or `let`, with the same id, seen as another type.
const Symbol *symbol_with_type(Arena *arena, const Symbol *symbol, const Type *type);

// The var<in> or var<out> of the current entry point for a built-in value, added if it has none.
const Symbol *build_builtin_variable(Builder *b, AddressSpace space, uint32_t builtin);

// Generates a function, even in the middle of another:
//
//   Definition definition = build_function_begin(b, "twice", type_u32());
//   const Expr *x = build_parameter(b, "x", type_u32());
//   emit_simple(b, STMT_RETURN, build_binary(b, OP_ADD, x, x));
//   const Symbol *twice = build_function_end(b, definition);
typedef struct Definition {
  Function *outer;
  Mark body;
} Definition;

Definition build_function_begin(Builder *b, const char *name, const Type *result);
const Expr *build_parameter(Builder *b, const char *name, const Type *type);
const Symbol *build_function_end(Builder *b, Definition definition);

#endif
