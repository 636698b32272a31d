// A program's types, with WGSL's rules for their layout. Scalars and vectors come first.

#include "tests/fuzz/generator/generator.h"

enum { BASIC_TYPES = 4 * SCALAR_COUNT, COMPOSITE_TYPES = 8 };

static uint32_t round_up(uint32_t size, uint32_t align) {
  return (size + align - 1) / align * align;
}

static uint32_t end_of_parts(const Type *type) {
  if (!type->count) return 0;
  const Part *last = &type->parts[type->count - 1];
  return last->offset + (last->size ? last->size : last->type->size);
}

static void add_part(Type *type, Part part) {
  uint32_t align = part.align ? part.align : part.type->align;
  part.offset = round_up(end_of_parts(type), align);
  type->parts[type->count++] = part;
  type->has_bool |= part.type->has_bool;
  if (align > type->align) type->align = align;
  type->size = round_up(end_of_parts(type), type->align);
}

static Type *add_type(Generator *g, TypeKind kind, const Type *element, uint32_t count) {
  uint32_t id = g->program->type_count++;
  Type *type = &g->program->types[id];
  *type = (Type){kind, .id = id, .size = 1, .align = 1};
  while (type->count < count) add_part(type, (Part){element});
  return type;
}

const Type *add_array(Generator *g, TypeKind kind, const Type *element, uint32_t count) {
  return add_type(g, kind, element, count);
}

const Type *vector_type(const Generator *g, Scalar scalar, uint32_t width) {
  return &g->program->types[4 * scalar + width - 1];
}

static void add_basic_type(Generator *g, Scalar scalar, uint32_t width) {
  bool is_vector = width > 1;
  Type *type =
      add_type(g, is_vector ? VECTOR : SCALAR, vector_type(g, scalar, 1), is_vector ? width : 0);
  type->scalar = scalar;
  type->has_bool = scalar == BOOL;
  type->align = width == 3 ? 4 : width;
}

// Members that would make it too big are left out.
static void add_struct(Generator *g) {
  Type *type = add_type(g, STRUCT, NULL, 0);
  for (uint32_t count = 1 + choose(g, 4); count; count--) {
    Type grown = *type;
    Part member = {any_type(g)};
    if (one_in(g, 6)) member.align = 8;
    if (one_in(g, 6)) member.size = member.type->size + 1 + choose(g, 3);
    add_part(&grown, member);
    if (grown.size <= MAX_WORDS) *type = grown;
  }
  if (!type->count) add_part(type, (Part){vector_type(g, U32, 1)});
}

static void add_composite_type(Generator *g) {
  uint32_t choice = choose(g, 8);
  if (choice < 3) {
    const Type *element = any_type(g);
    uint32_t most = MAX_WORDS / round_up(element->size, element->align);
    add_type(g, ARRAY, element, 1 + choose(g, most < 6 ? most : 6));
  } else if (choice < 7) {
    add_struct(g);
  } else {
    const Type *column = vector_type(g, F32, 2 + choose(g, 3));
    add_type(g, MATRIX, column, 2 + choose(g, 3));
  }
}

void add_value_types(Generator *g) {
  for (uint32_t i = 0; i < BASIC_TYPES; i++) add_basic_type(g, i / 4, i % 4 + 1);
  for (uint32_t i = 0; i <= COMPOSITE_TYPES; i++) {
    g->value_type_count = g->program->type_count;
    if (i < COMPOSITE_TYPES) add_composite_type(g);
  }
}

const Type *any_integer_type(Generator *g) { return vector_type(g, choose(g, 2), 1); }

const Type *any_type(Generator *g) {
  static const Scalar scalars[] = {U32, I32, U32, I32, F32, F32, BOOL};
  uint32_t choice = choose(g, 3), composites = g->value_type_count - BASIC_TYPES;
  if (choice == 2 && composites) return &g->program->types[BASIC_TYPES + choose(g, composites)];
  Scalar scalar = scalars[choose(g, LENGTH(scalars))];
  return vector_type(g, scalar, choice ? 2 + choose(g, 3) : 1);
}

const Type *any_buffer_type(Generator *g) {
  const Type *type = &g->program->types[g->value_type_count - 1 - choose(g, COMPOSITE_TYPES)];
  while (type->has_bool) type--;
  return type;
}

static bool has_parts(const Type *type, bool needs_address) {
  return type->kind > (needs_address ? VECTOR : SCALAR);
}

const Type *any_type_within(Generator *g, const Type *type, bool needs_address) {
  while (has_parts(type, needs_address) && (type->id >= g->value_type_count || choose(g, 3)))
    type = type->parts[choose(g, type->count)].type;
  return type;
}

bool type_holds(const Type *whole, const Type *part, bool needs_address) {
  if (whole == part) return true;
  for (uint32_t i = 0; has_parts(whole, needs_address) && i < whole->count; i++)
    if (type_holds(whole->parts[i].type, part, needs_address)) return true;
  return false;
}
