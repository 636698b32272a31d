// Says which of the generator's features a node has, so that a run can count what it tried.

#include "tests/fuzz/generator/program.h"

const char *const feature_names[FEATURE_COUNT] = {
    [F32_ARITHMETIC] = "f32 arithmetic",
    [F16_ARITHMETIC] = "f16 arithmetic",
    [FLOAT_BUILTIN] = "a built-in function of floats",
    [FLOAT_CONVERSION] = "a conversion to or from floats",
    [NORM_PACKING] = "pack4x8 or unpack4x8, snorm or unorm",
    [SIGNED_WRAP] = "signed arithmetic that wraps",
    [MATRIX_ARITHMETIC] = "matrix arithmetic",
    [MATRIX_IN_VARIABLE] = "a matrix in a function, private or workgroup variable",
    [MATRIX_IN_STORAGE] = "a matrix in a storage buffer",
    [MATRIX_IN_UNIFORM] = "a matrix in a uniform buffer",
    [MATRIX_IN_IMMEDIATE] = "a matrix in an immediate",
    [MATRIX_ARGUMENT] = "a matrix passed by value",
    [NESTED_MATRIX_ARGUMENT] = "a matrix passed by value in a struct or array",
    [MATRIX_INDEXED] = "a matrix indexed at run time",
    [F16_IN_UNIFORM] = "f16 in a uniform buffer",
    [F16_IN_IMMEDIATE] = "f16 in an immediate",
    [IRREGULAR_UNIFORM] = "a uniform buffer with @align, @size or a stride under 16",
    [IRREGULAR_IMMEDIATE] = "an immediate with the same",
    [POINTER_LET] = "a pointer in a let",
    [POINTER_PARAMETER] = "a pointer parameter",
    [RETURN_FROM_IF] = "a return from an if",
    [RETURN_FROM_LOOP] = "a return from a loop",
    [RETURN_FROM_SWITCH] = "a return from a switch",
    [RETURN_BEFORE_BARRIER] = "such a return, and a barrier after it",
    [RETURN_WITHOUT_BARRIER] = "such a return, and no barrier after it",
    [SPREAD_SWITCH] = "a switch with widely spread selectors",
    [SWIZZLE_PLAIN] = "a plain swizzle assignment",
    [SWIZZLE_COMPOUND] = "a compound swizzle assignment",
    [SWIZZLE_CHAINED] = "an assignment to a swizzle of a swizzle",
    [SWIZZLE_INDEXED] = "an assignment to an indexed swizzle",
    [SWIZZLE_THROUGH_POINTER] = "a swizzle assignment through a pointer",
    [SWIZZLE_CHANGED_BY_RIGHT_SIDE] = "a swizzle assignment whose right side changes the vector",
};

static bool holds_matrix(const Type *type) { return type->kinds >> MATRIX & 1; }

static const Symbol *root_of(const Node *reference) {
  while (reference->kind != NAME) reference = reference->operands[0];
  return reference->symbol;
}

static bool passes_matrix(const Node *reference) {
  return holds_matrix(reference->type) ||
         (reference->kind != NAME && (reference->operands[0]->type->kind == MATRIX ||
                                      (reference->operands[0]->type->kind == VECTOR &&
                                       passes_matrix(reference->operands[0]))));
}

static Features features_of_access(const Node *reference) {
  const Symbol *root = root_of(reference);
  Space space = root->space;
  bool has_f16 = reference->type->scalars >> F16 & 1, is_irregular = root->type->is_irregular;
  Feature matrix = space <= WORKGROUP   ? MATRIX_IN_VARIABLE
                   : space <= READ_ONLY ? MATRIX_IN_STORAGE
                   : space == UNIFORM   ? MATRIX_IN_UNIFORM
                                        : MATRIX_IN_IMMEDIATE;
  return feature_if(passes_matrix(reference), matrix) |
         feature_if(has_f16 && space == UNIFORM, F16_IN_UNIFORM) |
         feature_if(has_f16 && space == IMMEDIATE, F16_IN_IMMEDIATE) |
         feature_if(is_irregular && space == UNIFORM, IRREGULAR_UNIFORM) |
         feature_if(is_irregular && space == IMMEDIATE, IRREGULAR_IMMEDIATE) |
         feature_if(root->is_pointer, root->initializer ? POINTER_LET : POINTER_PARAMETER);
}

static bool is_conversion(Operation operation) {
  return operation == TO_U32 || operation == TO_I32 || operation == TO_BOOL ||
         (operation >= FLOAT_TO_U32 && operation <= SMALL_TO_F16);
}

static Features features_of_operation(const Node *node) {
  if (!involves_floats(node)) return 0;
  Operation operation = node->operation;
  const Type *first = node->operands[0]->type, *last = node->operands[node->count - 1]->type;
  if (operation <= REMAINDER || operation == NEGATE || operation == QUOTIENT)
    return feature_if(true, first->scalar == F16 ? F16_ARITHMETIC : F32_ARITHMETIC) |
           feature_if(first->kind == MATRIX || last->kind == MATRIX, MATRIX_ARITHMETIC);
  bool is_builtin = operation == MIN || operation == MAX || operation == ABS || operation == SIGN ||
                    operation == DOT || (operation >= ORDERED_CLAMP && operation <= NORMALIZE);
  bool is_norm = operation == PACK_4X8_UNORM || operation == PACK_4X8_SNORM ||
                 operation == UNPACK_4X8_UNORM || operation == UNPACK_4X8_SNORM;
  return feature_if(is_builtin, FLOAT_BUILTIN) | feature_if(is_norm, NORM_PACKING) |
         feature_if(is_conversion(operation), FLOAT_CONVERSION);
}

static Features features_of_swizzle_assignment(const Node *node) {
  const Node *target = node->operands[0];
  const Node *view = target->kind == PART || target->kind == INDEX ? target->operands[0] : target;
  if (view->kind != VIEW) return 0;
  return feature_if(view == target, node->operation == REPLACE ? SWIZZLE_PLAIN : SWIZZLE_COMPOUND) |
         feature_if(view->operands[0]->kind == VIEW, SWIZZLE_CHAINED) |
         feature_if(target->kind == INDEX, SWIZZLE_INDEXED) |
         feature_if(root_of(view)->is_pointer, SWIZZLE_THROUGH_POINTER);
}

static Features features_of_call(const Node *node) {
  Features features = 0;
  for (uint32_t i = 0; i < node->count; i++) {
    const Node *argument = node->operands[i];
    features |=
        feature_if(argument->kind != ADDRESS && holds_matrix(argument->type),
                   argument->type->kind == MATRIX ? MATRIX_ARGUMENT : NESTED_MATRIX_ARGUMENT);
  }
  return features;
}

static bool is_spread(const Node *node) {
  int64_t least = INT64_MAX, greatest = INT64_MIN;
  for (uint32_t i = 1; i < node->count; i++) {
    for (uint32_t j = 1; j < node->operands[i]->count; j++) {
      const Node *literal = node->operands[i]->operands[j];
      int64_t value =
          literal->type->scalar == I32 ? (int32_t)literal->number : (int64_t)literal->number;
      if (value < least) least = value;
      if (value > greatest) greatest = value;
    }
  }
  return least < greatest && greatest - least > 1000;
}

// What is constant counts for nothing, since the compiler folds it.
Features features_of(const Node *node) {
  if (node->kind < DECLARE && node->stage != RUNTIME) return 0;
  switch (node->kind) {
    case LOAD: return features_of_access(node->operands[0]);
    case INDEX:
      return feature_if(
          node->operands[0]->type->kind == MATRIX && node->operands[1]->stage == RUNTIME,
          MATRIX_INDEXED);
    case OPERATE: return features_of_operation(node);
    case CALL: return features_of_call(node);
    case ASSIGN:
      return features_of_access(node->operands[0]) | features_of_operation(node) |
             features_of_swizzle_assignment(node);
    case SWITCH: return feature_if(is_spread(node), SPREAD_SWITCH);
    default: return 0;
  }
}
