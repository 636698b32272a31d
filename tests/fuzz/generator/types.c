// A program's types, with WGSL's rules for their layout. Scalars and vectors come first, and
// then matrices.

#include "tests/fuzz/generator/generator.h"

enum {
  VECTOR_TYPES = 4 * SCALAR_COUNT,
  BASIC_TYPES = VECTOR_TYPES + 2 * 9,
  COMPOSITE_TYPES = 6,
  MAX_IMMEDIATE_BYTES = 128,  // what every device has
};

static uint32_t round_up(uint32_t size, uint32_t align) {
  return (size + align - 1) / align * align;
}

static uint32_t end_of_parts(const Type *type) {
  if (!type->count) return 0;
  const Part *last = &type->parts[type->count - 1];
  return last->byte_offset + (last->size ? last->size : last->type->byte_size);
}

static void add_part(Type *type, Part part) {
  uint32_t align = part.align ? part.align : part.type->byte_align;
  part.offset = type->size;
  part.byte_offset = round_up(end_of_parts(type), align);
  type->parts[type->count++] = part;
  type->size += part.type->size;
  if (align > type->byte_align) type->byte_align = align;
  type->byte_size = round_up(end_of_parts(type), type->byte_align);

  type->scalars |= part.type->scalars;
  type->kinds |= part.type->kinds;
  bool has_stride = type->kind == MATRIX || type->kind == ARRAY;
  type->is_irregular |=
      part.type->is_irregular || part.align || part.size || (has_stride && part.byte_offset % 16);
}

static Type *add_type(Generator *g, TypeKind kind, const Type *element, uint32_t count) {
  uint32_t id = g->program->type_count++;
  Type *type = &g->program->types[id];
  *type = (Type){kind, .id = id, .byte_align = 1, .kinds = 1u << kind};
  while (type->count < count) add_part(type, (Part){element});
  return type;
}

const Type *add_array(Generator *g, TypeKind kind, const Type *element, uint32_t count) {
  return add_type(g, kind, element, count);
}

const Type *vector_type(const Generator *g, Scalar scalar, uint32_t width) {
  return &g->program->types[4 * scalar + width - 1];
}

const Type *matrix_type(const Generator *g, Scalar scalar, uint32_t columns, uint32_t rows) {
  return &g->program->types[VECTOR_TYPES + 9 * (scalar - F32) + 3 * (columns - 2) + rows - 2];
}

static void add_vector_types(Generator *g, Scalar scalar) {
  Type *lane = add_type(g, SCALAR, NULL, 0);
  lane->scalar = scalar;
  lane->scalars = 1u << scalar;
  lane->size = 1;
  lane->byte_size = lane->byte_align = scalar == F16 ? 2 : 4;
  for (uint32_t width = 2; width <= 4; width++) {
    Type *vector = add_type(g, VECTOR, lane, width);
    vector->scalar = scalar;
    vector->byte_align *= width == 3 ? 4 : width;
  }
}

static void add_matrix_types(Generator *g, Scalar scalar) {
  for (uint32_t columns = 2; columns <= 4; columns++)
    for (uint32_t rows = 2; rows <= 4; rows++)
      add_type(g, MATRIX, vector_type(g, scalar, rows), columns)->scalar = scalar;
}

// Members that would make it too big are left out.
static void add_struct(Generator *g) {
  Type *type = add_type(g, STRUCT, NULL, 0);
  for (uint32_t count = 1 + choose(g, 4); count; count--) {
    Type grown = *type;
    Part member = {any_type(g)};
    if (one_in(g, 6)) member.align = member.type->byte_align << choose(g, 3);
    if (one_in(g, 6)) member.size = member.type->byte_size + choose(g, 13);
    add_part(&grown, member);
    if (grown.size <= MAX_WORDS) *type = grown;
  }
  if (!type->count) add_part(type, (Part){vector_type(g, U32, 1)});
}

static void add_array_type(Generator *g) {
  const Type *element = any_type(g);
  uint32_t most = MAX_WORDS / element->size;
  add_type(g, ARRAY, element, 1 + choose(g, most < 6 ? most : 6));
}

void add_value_types(Generator *g) {
  for (Scalar scalar = U32; scalar < SCALAR_COUNT; scalar++) add_vector_types(g, scalar);
  for (Scalar scalar = F32; scalar <= F16; scalar++) add_matrix_types(g, scalar);
  for (uint32_t i = 0; i < LENGTH(g->matrices); i++) {
    uint32_t shape = choose(g, 9);
    g->matrices[i] = matrix_type(g, F32 + (i && g->program->has_f16), 2 + shape / 3, 2 + shape % 3);
  }
  for (uint32_t i = 0; i <= COMPOSITE_TYPES; i++) {
    g->value_type_count = g->program->type_count;
    if (i < COMPOSITE_TYPES) (choose(g, 3) ? add_struct : add_array_type)(g);
  }
}

Scalar any_scalar(Generator *g) {
  static const Scalar scalars[] = {U32, I32, U32, I32, F32, F32, F16, F16, BOOL};
  Scalar scalar = scalars[choose(g, LENGTH(scalars))];
  return scalar == F16 && !g->program->has_f16 ? F32 : scalar;
}

const Type *any_integer_type(Generator *g) { return vector_type(g, choose(g, 2), 1); }

const Type *any_type(Generator *g) {
  uint32_t choice = choose(g, 7), composites = g->value_type_count - BASIC_TYPES;
  if (choice == 6) return g->matrices[choose(g, LENGTH(g->matrices))];
  if (choice >= 4 && composites) return &g->program->types[BASIC_TYPES + choose(g, composites)];
  Scalar scalar = any_scalar(g);
  return vector_type(g, scalar, choice >= 2 ? 2 + choose(g, 3) : 1);
}

static bool suits_space(const Generator *g, const Type *type, Space space) {
  uint32_t excluded_scalars = 1u << BOOL | (uint32_t)!g->program->has_f16 << F16;
  if (type->scalars & excluded_scalars) return false;
  return space != IMMEDIATE ||
         (!(type->kinds & 1u << ARRAY) && type->byte_size <= MAX_IMMEDIATE_BYTES);
}

const Type *any_type_for(Generator *g, Space space) {
  const Type *last = &g->program->types[g->value_type_count - 1];
  const Type *type = one_in(g, 4) ? any_type(g) : last - choose(g, COMPOSITE_TYPES);
  while (!suits_space(g, type, space)) type--;
  return type;
}

const Type *any_type_of_kind(Generator *g, const Type *type, TypeKind kind) {
  while (type->kind != kind) {
    uint32_t part = choose(g, type->count);
    while (!(type->parts[part].type->kinds & 1u << kind)) part = (part + 1) % type->count;
    type = type->parts[part].type;
  }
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
  if (part->scalars & ~whole->scalars || !has_parts(whole, needs_address)) return false;
  for (uint32_t i = 0; i < (whole->kind == STRUCT ? whole->count : 1); i++)
    if (type_holds(whole->parts[i].type, part, needs_address)) return true;
  return false;
}
