// Texture functions. Overloads differ in which arguments they have, so each is found by its role.
//
// A read has its level, coordinates, layer and sample clamped. A store out of range is skipped.
// Sampling needs almost no guard: the sampler keeps it in bounds.

#include "writer/spirv/writer.h"

typedef struct TextureCall {
  const BuiltinCall *call;
  const Type *texture;
  const TextureInfo *info;
  Id image;
  uint8_t positions[ROLE_COUNT];  // of each argument, from 1; 0 if the call has none
} TextureCall;

static bool has_role(const TextureCall *t, Role role) { return t->positions[role]; }

static Evaluated by_role(const TextureCall *t, Role role) {
  return spv_argument(t->call, t->positions[role] - 1U);
}

static Id by_role_as(Spirv *s, const TextureCall *t, Role role, Scalar scalar) {
  Evaluated argument = by_role(t, role);
  return spv_convert(s, type_scalar(scalar), argument.expr->type, argument.id);
}

// The coordinates with the layer after them, and their type.
static const Type *address_type(const TextureCall *t) {
  const Type *coords = by_role(t, ROLE_COORDS).expr->type;
  return type_vector(coords->scalar, coords->rows + (uint32_t)has_role(t, ROLE_LAYER));
}

// The device clamps a sampled layer, but some first turn it into an i32, which a huge one
// overflows.
static Id sampled_layer(Spirv *s, Evaluated layer) {
  enum { PAST_ANY_LAYER = 1 << 20 };
  const Type *type = layer.expr->type;
  if (spv_guards(s, WOAD_GUARD_TEXTURE_BOUNDS) && !spv_is_below(s, layer.expr, PAST_ANY_LAYER))
    layer.id = spv_glsl(s, type == type_u32() ? GLSLstd450UMin : GLSLstd450SMin, type,
                        WORDS(layer.id, spv_bits(s, type, PAST_ANY_LAYER)));
  return spv_convert(s, type_f32(), type, layer.id);
}

static Id texel_address(Spirv *s, const TextureCall *t) {
  Id coords = by_role(t, ROLE_COORDS).id;
  if (!has_role(t, ROLE_LAYER)) return coords;
  const Type *type = address_type(t);
  Id layer = has_role(t, ROLE_SAMPLER) ? sampled_layer(s, by_role(t, ROLE_LAYER))
                                       : by_role_as(s, t, ROLE_LAYER, type->scalar);
  return spv_op2(s, SpvOpCompositeConstruct, type, coords, layer);
}

// Runs an instruction that gives four channels, of which a depth texture has only the first.
static Id read_channels(Spirv *s, const TextureCall *t, SpvOp op, Words operands) {
  const Type *type = t->call->expr->type;
  Id texel = spv_op(s, op, type_vector(type->scalar, 4), operands);
  return type->kind == TYPE_SCALAR ? spv_op2(s, SpvOpCompositeExtract, type, texel, 0) : texel;
}

// Queries -----------------------------------------------------------------------------------------

static Id query_count(Spirv *s, const TextureCall *t, SpvOp query) {
  spv_need(s, NEED_IMAGE_QUERY);
  return spv_op1(s, query, type_u32(), t->image);
}

static bool has_levels(const TextureCall *t) {
  return !t->info->is_storage && !t->info->is_multisampled;
}

static const Type *extent_type(const TextureCall *t) {
  uint32_t dimensions = t->info->is_cube ? 2 : t->info->coordinates;
  return type_vector(SCALAR_U32, dimensions + t->info->is_arrayed);
}

// The dimensions of a level (the first, with 0), then the number of layers.
static Id query_extent(Spirv *s, const TextureCall *t, Id level) {
  spv_need(s, NEED_IMAGE_QUERY);
  if (!has_levels(t)) return spv_op1(s, SpvOpImageQuerySize, extent_type(t), t->image);
  if (!level) level = spv_u32(s, 0);
  return spv_op2(s, SpvOpImageQuerySizeLod, extent_type(t), t->image, level);
}

static Id clamped_below(Spirv *s, const Type *type, Id value, Id limit) {
  Id last = spv_op2(s, SpvOpISub, type, limit, spv_bits(s, type, 1));
  return spv_glsl(s, GLSLstd450UMin, type, WORDS(value, last));
}

// A level or a sample index, below what `query` counts. 0 if the call has none.
static Id bounded_role(Spirv *s, const TextureCall *t, Role role, SpvOp query) {
  if (!has_role(t, role)) return 0;
  Evaluated index = by_role(t, role);
  if (!spv_guards(s, WOAD_GUARD_TEXTURE_BOUNDS) || spv_is_below(s, index.expr, 1)) return index.id;
  return clamped_below(s, type_u32(), index.id, query_count(s, t, query));
}

static Id texture_dimensions_value(Spirv *s, const TextureCall *t) {
  Id extent = query_extent(s, t, bounded_role(s, t, ROLE_LEVEL, SpvOpImageQueryLevels));
  if (!t->info->is_arrayed) return extent;
  return spv_op(s, SpvOpVectorShuffle, t->call->expr->type, WORDS(extent, extent, 0, 1));
}

// Loads and stores --------------------------------------------------------------------------------

// The host binds bgra8unorm as an RGBA view, so red and blue change places in both directions.
static Id in_channel_order(Spirv *s, const TextureCall *t, Id texel) {
  if (t->texture->format != FORMAT_BGRA8UNORM) return texel;
  return spv_op(s, SpvOpVectorShuffle, type_vector(SCALAR_F32, 4), WORDS(texel, texel, 2, 1, 0, 3));
}

// Under the Vulkan memory model, says that other invocations see this access.
static void push_texel_sharing(Spirv *s, const TextureCall *t, SpvImageOperandsMask direction) {
  if (!spv_uses(s, NEED_MEMORY_MODEL) || t->texture->access != ACCESS_READ_WRITE) return;
  spv_push(s, direction | SpvImageOperandsNonPrivateTexelMask);
  spv_push(s, spv_sharing_scope(s, SPACE_HANDLE));
}

static Id load_texel(Spirv *s, const TextureCall *t) {
  Id level = bounded_role(s, t, ROLE_LEVEL, SpvOpImageQueryLevels);
  Id sample = bounded_role(s, t, ROLE_SAMPLE, SpvOpImageQuerySamples);
  Id address = texel_address(s, t);
  if (spv_guards(s, WOAD_GUARD_TEXTURE_BOUNDS))
    address = clamped_below(s, extent_type(t), address, query_extent(s, t, level));
  if (!t->info->is_storage) {
    uint32_t mask = sample ? SpvImageOperandsSampleMask : SpvImageOperandsLodMask;
    Words operands = WORDS(t->image, address, mask, sample ? sample : level);
    return read_channels(s, t, SpvOpImageFetch, operands);
  }
  uint32_t mark = spv_mark(s);
  spv_push(s, t->image);
  spv_push(s, address);
  push_texel_sharing(s, t, SpvImageOperandsMakeTexelVisibleMask);
  return in_channel_order(s, t, read_channels(s, t, SpvOpImageRead, spv_pop(s, mark)));
}

static Id is_inside_texture(Spirv *s, const TextureCall *t, Id address) {
  const Type *test = type_with_scalar(extent_type(t), SCALAR_BOOL);
  Id inside = spv_op2(s, SpvOpULessThan, test, address, query_extent(s, t, 0));
  return test->kind == TYPE_SCALAR ? inside : spv_op1(s, SpvOpAll, type_bool(), inside);
}

static Id store_texel(Spirv *s, const TextureCall *t) {
  Id address = texel_address(s, t);
  Target merge = {0};
  if (spv_guards(s, WOAD_GUARD_TEXTURE_BOUNDS))
    merge = spv_if(s, (Test){is_inside_texture(s, t, address), false}, 0, t->call->expr->span);
  uint32_t mark = spv_mark(s);
  spv_push(s, t->image);
  spv_push(s, address);
  spv_push(s, in_channel_order(s, t, by_role(t, ROLE_TEXEL).id));
  push_texel_sharing(s, t, SpvImageOperandsMakeTexelAvailableMask);
  spv_put(s, &s->code, SpvOpImageWrite, spv_pop(s, mark));
  if (merge.label) spv_merge(s, &merge);
  return 0;
}

// Sampling ----------------------------------------------------------------------------------------

static Id bounded_bias(Spirv *s, Evaluated bias) {
  const double low = -16, high = 15.99F;
  if (!spv_guards(s, WOAD_GUARD_SAMPLE_BIAS)) return bias.id;
  if (expr_is_constant(bias.expr)) {
    double value = bias.expr->value->lanes[0].real;
    if (value >= low && value <= high) return bias.id;
  }
  Id low_id = spv_real(s, type_f32(), low);
  Id high_id = spv_real(s, type_f32(), high);
  return spv_glsl(s, GLSLstd450NClamp, type_f32(), WORDS(bias.id, low_id, high_id));
}

// Keeps coordinates half a texel inside the edges of the first level.
static Id inside_edges(Spirv *s, const TextureCall *t, Id coords) {
  const Type *type = type_vector(SCALAR_F32, 2);
  Id size = spv_op1(s, SpvOpConvertUToF, type, query_extent(s, t, 0));
  Id low = spv_op2(s, SpvOpFDiv, type, spv_real(s, type, 0.5), size);
  Id high = spv_op2(s, SpvOpFSub, type, spv_real(s, type, 1), low);
  return spv_glsl(s, GLSLstd450NClamp, type, WORDS(coords, low, high));
}

// Pushes the operands that choose a level of detail, and returns their bit.
static uint32_t push_detail(Spirv *s, const TextureCall *t, bool is_explicit) {
  if (has_role(t, ROLE_BIAS)) {
    spv_push(s, bounded_bias(s, by_role(t, ROLE_BIAS)));
    return SpvImageOperandsBiasMask;
  }
  if (has_role(t, ROLE_DDX)) {
    spv_push(s, by_role(t, ROLE_DDX).id);
    spv_push(s, by_role(t, ROLE_DDY).id);
    return SpvImageOperandsGradMask;
  }
  if (!is_explicit) return 0;
  spv_push(s, has_role(t, ROLE_LEVEL) ? by_role_as(s, t, ROLE_LEVEL, SCALAR_F32)
                                      : spv_zero(s, type_f32()));
  return SpvImageOperandsLodMask;
}

// Pushes the mask of image operands and what it announces, unless there are none.
static void push_image_operands(Spirv *s, const TextureCall *t, SpvOp op) {
  uint32_t mark = spv_mark(s);
  spv_push(s, 0);
  bool is_explicit = op == SpvOpImageSampleExplicitLod || op == SpvOpImageSampleDrefExplicitLod;
  uint32_t mask = push_detail(s, t, is_explicit);
  if (has_role(t, ROLE_OFFSET)) {
    spv_push(s, by_role(t, ROLE_OFFSET).id);
    mask |= SpvImageOperandsConstOffsetMask;
  }
  s->stack.start[mark] = mask;
  if (!mask) spv_pop(s, mark);
}

static Id sample_texture(Spirv *s, const TextureCall *t, SpvOp op) {
  Id address = texel_address(s, t);
  if (t->call->expr->op == BUILTIN_TEXTURE_SAMPLE_BASE_CLAMP_TO_EDGE)
    address = inside_edges(s, t, address);
  uint32_t mark = spv_mark(s);
  Words pair = WORDS(t->image, by_role(t, ROLE_SAMPLER).id);
  spv_push(s, spv_result(s, SpvOpSampledImage, spv_sampled_image_type(s, t->texture), pair));
  spv_push(s, address);
  if (op == SpvOpImageGather)
    spv_push(s, has_role(t, ROLE_COMPONENT) ? by_role(t, ROLE_COMPONENT).id : spv_u32(s, 0));
  bool compares = has_role(t, ROLE_DEPTH_REF);
  if (compares) spv_push(s, by_role(t, ROLE_DEPTH_REF).id);
  push_image_operands(s, t, op);
  Words operands = spv_pop(s, mark);
  return compares ? spv_op(s, op, t->call->expr->type, operands)
                  : read_channels(s, t, op, operands);
}

// -------------------------------------------------------------------------------------------------

Id spv_texture_builtin(Spirv *s, const BuiltinCall *call) {
  const Expr *expr = call->expr;
  TextureCall t = {.call = call};
  for (uint32_t i = 0; i < expr->count; i++)
    t.positions[expr->overload->parameters[i].role] = (uint8_t)(i + 1);
  t.image = by_role(&t, ROLE_TEXTURE).id;
  t.texture = by_role(&t, ROLE_TEXTURE).expr->type;
  t.info = texture_info(t.texture->texture);
  switch (expr->op) {
    case BUILTIN_TEXTURE_DIMENSIONS: return texture_dimensions_value(s, &t);
    case BUILTIN_TEXTURE_NUM_LAYERS:
      return spv_op2(s, SpvOpCompositeExtract, type_u32(), query_extent(s, &t, 0), 2);
    case BUILTIN_TEXTURE_NUM_LEVELS: return query_count(s, &t, SpvOpImageQueryLevels);
    case BUILTIN_TEXTURE_NUM_SAMPLES: return query_count(s, &t, SpvOpImageQuerySamples);
    case BUILTIN_TEXTURE_LOAD: return load_texel(s, &t);
    case BUILTIN_TEXTURE_STORE: return store_texel(s, &t);
    case BUILTIN_TEXTURE_GATHER: return sample_texture(s, &t, SpvOpImageGather);
    case BUILTIN_TEXTURE_GATHER_COMPARE: return sample_texture(s, &t, SpvOpImageDrefGather);
    case BUILTIN_TEXTURE_SAMPLE:
    case BUILTIN_TEXTURE_SAMPLE_BIAS: return sample_texture(s, &t, SpvOpImageSampleImplicitLod);
    case BUILTIN_TEXTURE_SAMPLE_COMPARE:
      return sample_texture(s, &t, SpvOpImageSampleDrefImplicitLod);
    case BUILTIN_TEXTURE_SAMPLE_COMPARE_LEVEL:
      return sample_texture(s, &t, SpvOpImageSampleDrefExplicitLod);
    default: return sample_texture(s, &t, SpvOpImageSampleExplicitLod);
  }
}
