// What the parts of the WGSL printer share.

#ifndef WOAD_WRITER_WGSL_PRINTER_H
#define WOAD_WRITER_WGSL_PRINTER_H

#include "base/text.h"
#include "sem/constant.h"
#include "sem/program.h"
#include "writer/wgsl/names.h"

// An array or struct constant. One that is large or used twice gets a `const` of its own.
typedef struct PrintedConstant {
  const Constant *value;
  bool is_named;
  NameHolder *holder;  // once the rehearsal is over
} PrintedConstant;

// The rehearsal fills in the maps, lists and flags.
typedef struct Printer {
  Context *context;
  const Program *program;
  Text *text;
  size_t start;  // the length that the text had before
  uint32_t indent;

  Naming naming;
  NameHolder **globals;  // by id
  NameHolder **locals;   // of the function in hand, by id
  Map type_names;        // from a type's id to its NameHolder
  Map constant_uses;     // from a constant's address to its PrintedConstant
  // Each comes after its parts.
  LIST(const Type *) structs;
  LIST(const Type *) aliased;
  LIST(PrintedConstant *) constants;
  uint32_t builtin_flags;  // of every built-in function that is called
} Printer;

// Aliases are spelled out at each use, so the text can be far longer than the source.
static inline void print_text(Printer *p, const char *text) {
  size_t length = strlen(text);
  context_spend(p->context, 1 + length / 2);
  text_add_bytes(p->text, text, length);
}

// Starts a line.
void print_line(Printer *p, const char *text);
void print_predeclared(Printer *p, const char *name);
// A use, and a declaration, of a name.
void print_use(Printer *p, NameHolder *holder);
void print_name(Printer *p, NameHolder *holder);
NameHolder *printer_holder(Printer *p, const Symbol *symbol);
NameHolder *printer_struct_holder(Printer *p, const Type *type);
NameHolder *printer_alias_holder(Printer *p, const Type *type);

static inline const char *scalar_suffix(Scalar scalar) {
  static const char suffixes[SCALAR_NONE][2] = {
      [SCALAR_I32] = "i", [SCALAR_U32] = "u", [SCALAR_F32] = "f", [SCALAR_F16] = "h"};
  return suffixes[scalar];
}

// Whether WGSL has a name for a type: those of built-in functions' results have none.
bool type_is_nameable(const Type *type);
void print_type(Printer *p, const Type *type);
// An array or a buffer in full, even if it has an alias.
void print_sequence_type(Printer *p, const Type *type);
// As print_type, but an array is left to infer its type.
void print_constructor(Printer *p, const Type *type);
// `, read_write` where that is not the default.
void print_access(Printer *p, AddressSpace space, Access access);

void print_constant(Printer *p, const Constant *value);
// An array or struct as a construction, even if it has a name.
void print_constant_parts(Printer *p, const Constant *value);

void print_expr(Printer *p, const Expr *expr);
// The same, where an i32 needs no suffix.
void print_count(Printer *p, const Expr *expr);
void print_unary(Printer *p, Operator op, const Expr *operand);

// A brace, which opens or closes a scope.
void print_opening(Printer *p);
void print_closing(Printer *p);
// The statements of a block, in the scope that is open.
void print_statements(Printer *p, const Stmt *block);

#endif
