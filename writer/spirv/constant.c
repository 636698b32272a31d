// Constants, each declared once. A composite whose bits are all zero is an OpConstantNull, however
// large its type.

#include "writer/spirv/writer.h"

typedef struct ScalarConstant {
  uint64_t key;  // its Scalar, above its bits
  Id id;
} ScalarConstant;

static bool same_scalar_constant(const void *item, const void *key) {
  return ((const ScalarConstant *)item)->key == *(const uint64_t *)key;
}

static Id put_scalar_constant(Spirv *s, Scalar scalar, uint32_t bits) {
  Id type = spv_type(s, type_scalar(scalar));
  Id id = spv_new_id(s);
  if (scalar == SCALAR_BOOL)
    spv_put(s, &s->declarations, bits ? SpvOpConstantTrue : SpvOpConstantFalse, WORDS(type, id));
  else
    spv_put(s, &s->declarations, SpvOpConstant, WORDS(type, id, bits));
  return id;
}

static Id scalar_constant_id(Spirv *s, Scalar scalar, uint32_t bits) {
  if (scalar == SCALAR_U32 && bits < SMALL_CONSTANTS) return spv_u32(s, bits);
  uint64_t key = (uint64_t)scalar << 32 | bits;
  uint64_t hash = hash_add(s->context->seed, key);
  const ScalarConstant *found = table_find(&s->scalars, hash, same_scalar_constant, &key);
  if (found) return found->id;
  ScalarConstant *constant = arena_alloc(s->arena, sizeof *constant);
  *constant = (ScalarConstant){key, put_scalar_constant(s, scalar, bits)};
  table_add(s->arena, &s->scalars, hash, constant);
  return constant->id;
}

Id spv_u32(Spirv *s, uint32_t value) {
  if (value >= SMALL_CONSTANTS) return scalar_constant_id(s, SCALAR_U32, value);
  if (!s->small_u32[value]) s->small_u32[value] = put_scalar_constant(s, SCALAR_U32, value);
  return s->small_u32[value];
}

Id spv_null(Spirv *s, const Type *type) {
  return spv_declare(s, SpvOpConstantNull, spv_type(s, type), NO_WORDS, 0);
}

Id spv_zero(Spirv *s, const Type *type) {
  return type->kind == TYPE_SCALAR ? scalar_constant_id(s, type->scalar, 0) : spv_null(s, type);
}

static Id composite_constant_id(Spirv *s, const Type *type, Words parts) {
  return spv_declare(s, SpvOpConstantComposite, spv_type(s, type), parts, 0);
}

Id spv_vector_constant(Spirv *s, const Type *type, const uint32_t *bits) {
  uint32_t any = 0;
  for (uint32_t i = 0; i < type->rows; i++) any |= bits[i];
  if (!any) return spv_zero(s, type);
  Id lanes[4];
  for (uint32_t i = 0; i < type->rows; i++)
    lanes[i] =
        i && bits[i] == bits[i - 1] ? lanes[i - 1] : scalar_constant_id(s, type->scalar, bits[i]);
  return composite_constant_id(s, type, (Words){lanes, type->rows});
}

Id spv_bits(Spirv *s, const Type *type, uint32_t bits) {
  if (type->kind == TYPE_SCALAR) return scalar_constant_id(s, type->scalar, bits);
  return spv_vector_constant(s, type, (const uint32_t[]){bits, bits, bits, bits});
}

Id spv_real(Spirv *s, const Type *type, double value) {
  return spv_bits(s, type, lane_to_bits((Lane){.real = value}, type->scalar));
}

static Id lanes_constant_id(Spirv *s, const Type *vector, const Lane *lanes) {
  uint32_t bits[4];
  for (uint32_t i = 0; i < vector->rows; i++) bits[i] = lane_to_bits(lanes[i], vector->scalar);
  return spv_vector_constant(s, vector, bits);
}

static Id matrix_constant_id(Spirv *s, const Constant *matrix) {
  const Type *type = matrix->type;
  Id columns[4];
  for (size_t i = 0; i < type->columns; i++)
    columns[i] = lanes_constant_id(s, type->element, matrix->lanes + i * type->rows);
  return composite_constant_id(s, type, (Words){columns, type->columns});
}

// Constants share parts, so one that doubles at each level is visited once for each level.
static Id aggregate_constant_id(Spirv *s, const Constant *aggregate) {
  const Id *known = map_get(&s->aggregates, MAP_KEY(aggregate), 0);
  if (known) return *known;
  uint32_t mark = spv_mark(s);
  for (uint32_t i = 0; i < aggregate->count; i++)
    spv_push(s, spv_constant(s, aggregate->lanes[i].part));
  Id id = composite_constant_id(s, aggregate->type, spv_pop(s, mark));
  map_add(&s->aggregates, MAP_KEY(aggregate), 0, arena_copy(s->arena, &id, sizeof id));
  return id;
}

Id spv_constant(Spirv *s, const Constant *constant) {
  const Type *type = constant->type;
  if (type->kind == TYPE_SCALAR)
    return scalar_constant_id(s, type->scalar, lane_to_bits(constant->lanes[0], type->scalar));
  if (type->kind == TYPE_VECTOR) return lanes_constant_id(s, type, constant->lanes);
  if (constant_is_zero(constant)) return spv_zero(s, type);
  if (type->kind == TYPE_MATRIX) return matrix_constant_id(s, constant);
  return aggregate_constant_id(s, constant);
}
