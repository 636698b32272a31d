// Names, types and constants as WGSL text.

#include <inttypes.h>
#include <math.h>

#include "writer/wgsl/printer.h"

// Indentation has an end, so that the text grows only in step with a nest.
void print_line(Printer *p, const char *text) {
  enum { DEEPEST_INDENT = 24 };
  print_text(p, "\n");
  for (uint32_t i = 0; i < p->indent && i < DEEPEST_INDENT; i++) print_text(p, "  ");
  print_text(p, text);
}

void print_predeclared(Printer *p, const char *name) {
  naming_use_predeclared(&p->naming, name);
  print_text(p, name);
}

void print_name(Printer *p, NameHolder *holder) { print_text(p, naming_text(&p->naming, holder)); }

void print_use(Printer *p, NameHolder *holder) {
  naming_use(&p->naming, holder);
  print_name(p, holder);
}

NameHolder *printer_holder(Printer *p, const Symbol *symbol) {
  bool is_global = symbol_is_global(symbol);
  NameHolder **slot = is_global ? &p->globals[symbol->id] : &p->locals[symbol->id];
  if (!*slot) *slot = (is_global ? naming_global : naming_local)(&p->naming, symbol->name->text);
  return *slot;
}

// -------------------------------------------------------------------------------------------------
// Types

bool type_is_nameable(const Type *type) {
  return !(type_innermost(type)->flags & TYPE_IS_PREDECLARED);
}

NameHolder *printer_struct_holder(Printer *p, const Type *type) {
  NameHolder *holder = (NameHolder *)map_get(&p->struct_names, type->id, 0);
  if (holder) return holder;
  // Only a generated function names the result of an exchange, so a dump declares a struct for it.
  bool is_exchange = !type_is_nameable(type) && type->members[1].type == type_bool();
  holder = naming_global(&p->naming, is_exchange ? "ExchangeResult" : type->name);
  map_add(&p->struct_names, type->id, 0, holder);
  for (uint32_t i = 0; i < type->count; i++) {
    const Type *part = type_innermost(type->members[i].type);
    if (part->kind == TYPE_STRUCT) printer_struct_holder(p, part);
  }
  if (is_exchange || type_is_nameable(type)) LIST_PUSH(&p->context->scratch, &p->structs, type);
  return holder;
}

static const char *scalar_suffix(Scalar scalar) {
  static const char suffixes[SCALAR_NONE][2] = {
      [SCALAR_I32] = "i", [SCALAR_U32] = "u", [SCALAR_F32] = "f", [SCALAR_F16] = "h"};
  return suffixes[scalar];
}

static void print_scalar_argument(Printer *p, Scalar scalar) {
  print_text(p, "<");
  print_predeclared(p, scalar_name(scalar));
  print_text(p, ">");
}

// `vec4f`, or `vec4<f32>` if an entry point or an override has the short name.
NO_INLINE static void print_lanes_type(Printer *p, const Type *type) {
  char vector[8] = "vec2", matrix[8] = "mat2x2";
  vector[3] = matrix[5] = (char)('0' + type->rows);
  matrix[3] = (char)('0' + type->columns);
  char *name = type->kind == TYPE_VECTOR ? vector : matrix;
  char *suffix = name + strlen(name);
  *suffix = *scalar_suffix(type->scalar);
  if (naming_is_public(&p->naming, name)) *suffix = '\0';
  print_predeclared(p, name);
  if (!*suffix && !scalar_is_abstract(type->scalar)) print_scalar_argument(p, type->scalar);
}

static void print_texture_type(Printer *p, const Type *type) {
  const TextureInfo *info = texture_info(type->texture);
  print_predeclared(p, info->name);
  if (info->is_storage) {
    print_text(p, "<");
    print_predeclared(p, format_info(type->format)->name);
    print_text(p, ", ");
    print_predeclared(p, access_name(type->access));
    print_text(p, ">");
  } else if (!info->is_depth && type->texture != TEXTURE_EXTERNAL) {
    print_scalar_argument(p, type->scalar);
  }
}

static bool type_has_size_argument(const Type *type) { return type->count || type->count_expr; }

static void print_size_argument(Printer *p, const Type *type) {
  if (type->count) {
    text_printf(p->text, "%" PRIu32, type->count);
    return;
  }
  // `>>` would end the template list.
  bool is_enclosed =
      type->count_expr->kind == EXPR_OPERATOR && type->count_expr->op == OP_SHIFT_RIGHT;
  if (is_enclosed) print_text(p, "(");
  print_expr(p, type->count_expr);
  if (is_enclosed) print_text(p, ")");
}

static void print_array_type(Printer *p, const Type *type) {
  print_predeclared(p, "array");
  print_text(p, "<");
  print_type(p, type->element);
  if (type_has_size_argument(type)) {
    print_text(p, ", ");
    print_size_argument(p, type);
  }
  print_text(p, ">");
}

static void print_buffer_type(Printer *p, const Type *type) {
  print_predeclared(p, "buffer");
  if (!type_has_size_argument(type)) return;
  print_text(p, "<");
  print_size_argument(p, type);
  print_text(p, ">");
}

void print_access(Printer *p, AddressSpace space, Access access) {
  if (space != SPACE_STORAGE || access == ACCESS_READ) return;
  print_text(p, ", ");
  print_predeclared(p, access_name(access));
}

static void print_pointer_type(Printer *p, const Type *type) {
  print_predeclared(p, "ptr");
  print_text(p, "<");
  print_predeclared(p, space_name(type->space));
  print_text(p, ", ");
  print_type(p, type->element);
  print_access(p, type->space, type->access);
  print_text(p, ">");
}

void print_type(Printer *p, const Type *type) {
  switch (type->kind) {
    case TYPE_SCALAR: print_predeclared(p, scalar_name(type->scalar)); break;
    case TYPE_VECTOR:
    case TYPE_MATRIX: print_lanes_type(p, type); break;
    case TYPE_ATOMIC:
      print_predeclared(p, "atomic");
      print_scalar_argument(p, type->scalar);
      break;
    case TYPE_ARRAY: print_array_type(p, type); break;
    case TYPE_STRUCT: print_use(p, printer_struct_holder(p, type)); break;
    case TYPE_BUFFER: print_buffer_type(p, type); break;
    case TYPE_POINTER: print_pointer_type(p, type); break;
    case TYPE_TEXTURE: print_texture_type(p, type); break;
    case TYPE_SAMPLER:
      print_predeclared(p, type == type_sampler(true) ? "sampler_comparison" : "sampler");
      break;
    default: stop_at_internal_error(p->context, NO_SPAN, "a type that cannot be printed");
  }
}

void print_constructor(Printer *p, const Type *type) {
  if (type->kind == TYPE_ARRAY)
    print_predeclared(p, "array");
  else
    print_type(p, type);
}

// -------------------------------------------------------------------------------------------------
// Constants

// No literal is an infinity or a NaN.
static void print_real_bits(Printer *p, Lane lane, Scalar scalar) {
  print_predeclared(p, "bitcast");
  print_text(p, "<");
  print_type(p, type_vector(scalar, scalar == SCALAR_F16 ? 2 : 1));
  text_printf(p->text, ">(0x%" PRIx32 "u)%s", lane_to_bits(lane, scalar),
              scalar == SCALAR_F16 ? ".x" : "");
}

// Inside a vector's or matrix's constructor, a number needs no suffix.
static void print_number(Printer *p, Lane lane, Scalar scalar, bool has_suffix) {
  if (scalar_is_float(scalar) && !isfinite(lane.real)) {
    print_real_bits(p, lane, scalar);
  } else if (scalar == SCALAR_ABSTRACT_INT && lane.integer == INT64_MIN) {
    print_text(p, "-9223372036854775807 - 1");
  } else if (scalar == SCALAR_I32 && lane.integer == INT32_MIN && has_suffix) {
    print_predeclared(p, "i32");
    print_text(p, "(-2147483648)");
  } else {
    lane_print(p->text, lane, scalar);
    if (has_suffix) print_text(p, scalar_suffix(scalar));
  }
}

static void print_lanes(Printer *p, const Constant *value) {
  const Type *type = value->type;
  if (type->kind == TYPE_SCALAR) {
    print_number(p, value->lanes[0], type->scalar, true);
    return;
  }
  uint32_t count = type->kind == TYPE_VECTOR ? 1 : value->count;
  for (uint32_t i = 1; i < value->count; i++)
    if (value->lanes[i].integer != value->lanes[0].integer) count = value->count;
  if (constant_is_zero(value) && !scalar_is_abstract(type->scalar)) count = 0;
  print_type(p, type);
  print_text(p, "(");
  for (uint32_t i = 0; i < count; i++) {
    if (i) print_text(p, ", ");
    print_number(p, value->lanes[i], type->scalar, false);
  }
  print_text(p, ")");
}

static void print_split_call(Printer *p, const char *function, const Constant *argument) {
  print_predeclared(p, function);
  print_text(p, "(");
  print_lanes(p, argument);
  print_text(p, ")");
}

// A result of frexp or modf has no constructor, so it is written as a call that gives it. One that
// was converted from an abstract result may have no concrete argument: an array converts it again.
NO_INLINE static void print_split_result(Printer *p, const Constant *value) {
  Arena *arena = &p->context->scratch;
  const Constant *fraction = constant_part(arena, value, 0), *rest = constant_part(arena, value, 1);
  const Type *type = fraction->type;
  bool is_modf = rest->type == type, is_concrete = true;
  Constant *argument = constant_of_lanes(arena, type);
  for (uint32_t i = 0; i < argument->count; i++) {
    double part = fraction->lanes[i].real;
    if (fabs(part) == 1) part *= 1 - 0x1p-26;  // which rounds to 1
    double whole = is_modf ? part + rest->lanes[i].real : ldexp(part, (int)rest->lanes[i].integer);
    is_concrete &= real_round_to(whole, type->scalar) == whole;
    argument->lanes[i].real = whole;
  }
  const char *function = is_modf ? "modf" : "frexp";
  if (is_concrete) {
    print_split_call(p, function, argument);
    return;
  }
  argument->type = type_with_scalar(type, SCALAR_ABSTRACT_FLOAT);
  print_predeclared(p, "array");
  print_text(p, "(");
  print_split_call(p, function, argument);
  print_text(p, ", ");
  print_split_call(p, function, constant_zero(arena, type));
  print_text(p, ")[0]");
}

enum { MOST_INLINE_PARTS = 16, SCALARS_PER_LINE = 8 };

void print_constant_parts(Printer *p, const Constant *value) {
  bool is_wrapped = value->count > MOST_INLINE_PARTS;
  uint32_t per_line = type_part(value->type, 0)->kind == TYPE_SCALAR ? SCALARS_PER_LINE : 1;
  print_constructor(p, value->type);
  print_text(p, "(");
  for (uint32_t i = 0; i < value->count; i++) {
    if (i) print_text(p, ",");
    if (is_wrapped && i % per_line == 0)
      print_line(p, "  ");
    else if (i)
      print_text(p, " ");
    print_constant(p, value->lanes[i].part);
  }
  if (is_wrapped) print_line(p, "");
  print_text(p, ")");
}

// The rehearsal looks inside each array or struct once, however many others share it.
static void rehearse_aggregate(Printer *p, const Constant *value, PrintedConstant *known) {
  PrintedConstant *use = known;
  if (!known) {
    use = ARENA_NEW(&p->context->scratch, PrintedConstant);
    use->value = value;
    map_add(&p->constant_uses, MAP_KEY(value), 0, use);
    print_constant_parts(p, value);
    LIST_PUSH(&p->context->scratch, &p->constants, use);
  }
  use->is_named = known || value->count > MOST_INLINE_PARTS;
}

static void print_aggregate(Printer *p, const Constant *value) {
  PrintedConstant *use = (PrintedConstant *)map_get(&p->constant_uses, MAP_KEY(value), 0);
  if (p->naming.is_rehearsal)
    rehearse_aggregate(p, value, use);
  else if (use->is_named)
    print_name(p, use->holder);
  else
    print_constant_parts(p, value);
}

void print_constant(Printer *p, const Constant *value) {
  if (type_has_lanes(value->type)) {
    print_lanes(p, value);
  } else if (value->type->kind == TYPE_STRUCT && !type_is_nameable(value->type)) {
    print_split_result(p, value);
  } else if (value->count) {
    print_aggregate(p, value);
  } else {
    print_type(p, value->type);
    print_text(p, "()");
  }
}
