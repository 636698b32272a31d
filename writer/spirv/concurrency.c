// What invocations do together: atomics, barriers and subgroup operations. Scopes and semantics
// are those of the specification's section memory-model.

#include "writer/spirv/writer.h"

// WGSL asks only for Workgroup scope on a plain access, but Vulkan has that in compute shaders
// alone.
Id spv_sharing_scope(Spirv *s, AddressSpace space) {
  if (space == SPACE_WORKGROUP) return spv_u32(s, SpvScopeWorkgroup);
  return spv_u32(s, spv_uses(s, NEED_MEMORY_MODEL) ? SpvScopeQueueFamily : SpvScopeDevice);
}

Id spv_atomic(Spirv *s, const BuiltinCall *call, SpvOp op) {
  const Type *pointer_type = call->expr->operands[0]->type;
  const Type *type = type_scalar(pointer_type->element->scalar);
  Id pointer = call->arguments[0], value = call->arguments[1];
  Id scope = spv_sharing_scope(s, pointer_type->space);
  Id relaxed = spv_u32(s, SpvMemorySemanticsMaskNone);
  switch (op) {
    case SpvOpAtomicLoad: return spv_op(s, op, type, WORDS(pointer, scope, relaxed));
    case SpvOpAtomicStore:
      spv_put(s, &s->code, op, WORDS(pointer, scope, relaxed, value));
      return 0;
    case SpvOpAtomicCompareExchange: {
      Id replacement = call->arguments[2];
      Id old = spv_op(s, op, type, WORDS(pointer, scope, relaxed, relaxed, replacement, value));
      Id exchanged = spv_op2(s, SpvOpIEqual, type_bool(), old, value);
      return spv_op2(s, SpvOpCompositeConstruct, call->expr->type, old, exchanged);
    }
    default: return spv_op(s, op, type, WORDS(pointer, scope, relaxed, value));
  }
}

Id spv_barrier(Spirv *s, SpvMemorySemanticsMask memory) {
  Id scope = spv_u32(s, SpvScopeWorkgroup);
  Id semantics = spv_u32(s, SpvMemorySemanticsAcquireReleaseMask | memory);
  spv_put(s, &s->code, SpvOpControlBarrier, WORDS(scope, scope, semantics));
  return 0;
}

Id spv_uniform_load(Spirv *s, const BuiltinCall *call) {
  const Type *pointee = call->expr->operands[0]->type->element;
  spv_barrier(s, SpvMemorySemanticsWorkgroupMemoryMask);
  Id value = pointee->kind == TYPE_ATOMIC
                 ? spv_atomic(s, call, SpvOpAtomicLoad)
                 : spv_load(s, call->arguments[0], pointee, SPACE_WORKGROUP, ACCESS_READ_WRITE);
  spv_barrier(s, SpvMemorySemanticsWorkgroupMemoryMask);
  return value;
}

// Subgroups ---------------------------------------------------------------------------------------

enum { SMALLEST_SUBGROUP = 4 };

void spv_need_subgroups(Spirv *s, Need need, const char *name, Span span) {
  if (s->version == SPIRV_1_0 && !spv_uses(s, NEED_SUBGROUP))
    report_error(s->context, span,
                 "'%s' needs subgroups, which the target vulkan1.0 does not have; use vulkan1.1 "
                 "or later",
                 name);
  spv_need(s, NEED_SUBGROUP);
  spv_need(s, need);
}

static Need subgroup_need(SpvOp op) {
  switch (op) {
    case SpvOpGroupNonUniformElect: return NEED_SUBGROUP;
    case SpvOpGroupNonUniformAll:
    case SpvOpGroupNonUniformAny: return NEED_SUBGROUP_VOTE;
    case SpvOpGroupNonUniformBallot:
    case SpvOpGroupNonUniformBroadcast:
    case SpvOpGroupNonUniformBroadcastFirst: return NEED_SUBGROUP_BALLOT;
    case SpvOpGroupNonUniformShuffle:
    case SpvOpGroupNonUniformShuffleXor: return NEED_SUBGROUP_SHUFFLE;
    case SpvOpGroupNonUniformShuffleUp:
    case SpvOpGroupNonUniformShuffleDown: return NEED_SUBGROUP_SHUFFLE_RELATIVE;
    case SpvOpGroupNonUniformQuadBroadcast:
    case SpvOpGroupNonUniformQuadSwap: return NEED_SUBGROUP_QUAD;
    default: return NEED_SUBGROUP_ARITHMETIC;
  }
}

static SpvGroupOperation group_operation(Builtin builtin) {
  switch (builtin) {
    case BUILTIN_SUBGROUP_INCLUSIVE_ADD:
    case BUILTIN_SUBGROUP_INCLUSIVE_MUL: return SpvGroupOperationInclusiveScan;
    case BUILTIN_SUBGROUP_EXCLUSIVE_ADD:
    case BUILTIN_SUBGROUP_EXCLUSIVE_MUL: return SpvGroupOperationExclusiveScan;
    default: return SpvGroupOperationReduce;
  }
}

// A ballot counts only the bits that stand for invocations, so a full one gives the subgroup's
// size in any function, with no input variable to pass down.
static Id subgroup_id_mask(Spirv *s, Id scope) {
  spv_need(s, NEED_SUBGROUP_BALLOT);
  Id everyone = spv_bits(s, type_vector(SCALAR_U32, 4), UINT32_MAX);
  Id size = spv_op(s, SpvOpGroupNonUniformBallotBitCount, type_u32(),
                   WORDS(scope, SpvGroupOperationReduce, everyone));
  return spv_op2(s, SpvOpISub, type_u32(), size, spv_u32(s, 1));
}

// The id, delta or mask that picks another invocation, as the u32 that SPIR-V wants.
static Id picked_invocation(Spirv *s, const BuiltinCall *call, Id scope) {
  Evaluated id = spv_argument(call, 1);
  bool is_shuffle = call->expr->overload->parameters[1].role != ROLE_FIXED_ID;
  if (is_shuffle && spv_guards(s, WOAD_GUARD_SHUFFLE_BOUNDS) &&
      !spv_is_below(s, id.expr, SMALLEST_SUBGROUP))
    return spv_op2(s, SpvOpBitwiseAnd, type_u32(), id.id, subgroup_id_mask(s, scope));
  if (expr_is_constant(id.expr)) return spv_u32(s, (uint32_t)expr_integer(id.expr));
  return spv_convert(s, type_u32(), id.expr->type, id.id);
}

Id spv_subgroup(Spirv *s, const BuiltinCall *call, SpvOp op) {
  const Expr *expr = call->expr;
  Need need = subgroup_need(op);
  spv_need_subgroups(s, need, builtin_name(expr->op), expr->span);
  Id scope = spv_u32(s, SpvScopeSubgroup);
  Id value = call->arguments[0];
  if (need == NEED_SUBGROUP_ARITHMETIC)
    return spv_op(s, op, expr->type, WORDS(scope, group_operation(expr->op), value));
  uint32_t operands[] = {scope, value, 0};
  if (expr->count == 2) operands[2] = picked_invocation(s, call, scope);
  if (op == SpvOpGroupNonUniformQuadSwap)
    operands[2] = spv_u32(s, expr->op == BUILTIN_QUAD_SWAP_X   ? 0
                             : expr->op == BUILTIN_QUAD_SWAP_Y ? 1
                                                               : 2);
  return spv_op(s, op, expr->type, (Words){operands, operands[2] ? 3 : 1 + expr->count});
}
