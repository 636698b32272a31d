// Builds nodes and symbols, and keeps each operation clear of WGSL's errors for constants.

#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/generator/generator.h"

void *allocate(Generator *g, size_t size) {
  static max_align_t arena[1 << 19];  // each byte of input makes only a few nodes
  max_align_t *block = arena + g->allocated;
  g->allocated += (size + sizeof *arena - 1) / sizeof *arena;
  if (g->allocated > LENGTH(arena)) abort();
  return memset(block, 0, size);
}

Node *append(Generator *g, Node *node, Node *operand) {
  if (node->count % 4 == 0) {
    Node **grown = allocate(g, (node->count + 4) * sizeof(Node *));
    for (uint32_t i = 0; i < node->count; i++) grown[i] = node->operands[i];
    node->operands = grown;
  }
  node->operands[node->count++] = operand;
  if (operand && operand->stage > node->stage) node->stage = operand->stage;
  return node;
}

Node *make_node(Generator *g, NodeKind kind, const Type *type, uint32_t count,
                Node *const *operands) {
  Node *node = allocate(g, sizeof *node);
  *node = (Node){kind, type, kind == CALL || kind == NOTE ? RUNTIME : CONST};
  for (uint32_t i = 0; i < count; i++) append(g, node, operands[i]);
  g->function->cost++;
  return node;
}

Node *make_unary(Generator *g, NodeKind kind, Node *operand) {
  return make_node(g, kind, operand ? operand->type : NULL, 1, &operand);
}

Node *make_literal(Generator *g, Scalar scalar, uint32_t bits) {
  Node *node = make_node(g, LITERAL, vector_type(g, scalar, 1), 0, NULL);
  node->number = bits;
  return node;
}

// An f32 is sometimes at an edge, but never an infinity or a NaN, which WGSL cannot write.
static uint32_t random_scalar(Scalar scalar, uint32_t choice) {
  if (scalar != F32 && scalar != F16) return edge_scalar(scalar, choice);
  if (choice % 16 < 15) return short_float(scalar, choice / 16);
  return edge_scalar(scalar, choice / 16) & FINITE_MASK;
}

Node *make_random_literal(Generator *g, const Type *type, uint32_t state) {
  if (type->kind == SCALAR)
    return make_literal(g, type->scalar, random_scalar(type->scalar, state));
  Node *node = make_node(g, CONSTRUCT, type, 0, NULL);
  uint32_t count = type->kind == VECTOR && state % 2 ? 1 : type->kind <= MATRIX ? type->count : 0;
  for (uint32_t i = 0; i < count; i++)
    append(g, node, make_random_literal(g, type->parts[i].type, next_random(&state)));
  return node;
}

Node *make_name(Generator *g, const Symbol *symbol) {
  Node *node = make_node(g, NAME, symbol->type, 0, NULL);
  node->symbol = symbol;
  node->stage = symbol->stage;
  node->is_reference = symbol->space != NO_SPACE;
  return node;
}

Node *make_part(Generator *g, Node *whole, uint32_t part) {
  Node *node = make_node(g, PART, whole->type->parts[part].type, 1, &whole);
  node->number = part;
  node->is_reference = whole->is_reference;
  return node;
}

Node *make_index(Generator *g, Node *whole, Node *index) {
  Node *node = append(g, make_part(g, whole, 0), index);
  node->kind = INDEX;
  return node;
}

Node *make_value(Generator *g, Node *node) {
  return node->is_reference ? make_unary(g, LOAD, node) : node;
}

static void mark_noted(Generator *g, const Type *type) {
  if (type->is_noted) return;
  g->program->types[type->id].is_noted = true;
  for (uint32_t i = 0; i < type->count; i++) mark_noted(g, type->parts[i].type);
}

Node *make_note(Generator *g, Node *value) {
  Node *node = make_unary(g, NOTE, make_value(g, value));
  node->number = node->type->id;
  mark_noted(g, node->type);
  g->function->cost += node->type->size;
  return node;
}

Node *make_bump(Generator *g, Node *reference, Space space) {
  Node *node = make_unary(g, BUMP, reference);
  node->number = space;
  g->program->types[node->type->id].bumped_in |= 1u << space;
  return node;
}

Node *make_exchange(Generator *g, Node *reference, Space space, Node *value) {
  Node *node = append(g, make_unary(g, EXCHANGE, reference), value);
  node->number = space;
  g->program->types[node->type->id].exchanged_in |= 1u << space;
  g->function->cost += 2 * node->type->size;
  return node;
}

// The first operand of the right type, or else a literal.
static Node *make_substitute(Generator *g, const Node *node, const Type *type) {
  for (uint32_t i = 0; i < node->count; i++)
    if (node->operands[i]->type == type && !node->operands[i]->is_reference)
      return node->operands[i];
  return make_random_literal(g, type, node->operation + g->program->data_seed);
}

// The note keeps what is around the node from becoming constant, and so perhaps an error.
void make_exact(Generator *g, Node *node) {
  if (node->kind == ASSIGN) {
    node->operands[1] = make_substitute(g, node, node->operands[0]->type);
    node->operation = REPLACE;
  } else if (node->operation == AS_U32 || node->operation == AS_I32) {
    node->operation = UNSIGNED_BITS;
  } else if (node->operation == HALVES_TO_WORDS) {
    node->operation = UNSIGNED_HALVES_TO_WORDS;
  } else {
    *node = *make_note(g, make_substitute(g, node, node->type));
  }
}

// A run-time operand counts as 1, which is an error nowhere.
static bool is_constant_error(const Node *node) {
  if (involves_floats(node)) return false;
  for (uint32_t lane = 0; lane < 4; lane++) {
    uint32_t lanes[4] = {1, 1, 1, 1};
    for (uint32_t i = 0; i < node->count; i++) {
      const Node *operand = node->operands[i];
      if (operand->stage != RUNTIME)
        lanes[i] = evaluate_constant(operand).words[lane % lane_count(operand->type)];
    }
    if (is_error_if_constant(node->operation, node->operands[0]->type->scalar, lanes)) return true;
  }
  return false;
}

// Operands that would be an error as constants pass through a call, where there may be one. A
// constant operation on floats that is not exact, as every such error is not, is left out.
Node *make_operation(Generator *g, Node *node, Operation operation) {
  node->operation = operation;
  for (uint32_t i = node->count; operation != REPLACE && is_constant_error(node);) {
    if (g->context.stage != RUNTIME) return make_node(g, CONSTRUCT, node->type, 0, NULL);
    i--;
    if (node->operands[i]->stage != RUNTIME) node->operands[i] = make_note(g, node->operands[i]);
    node->stage = RUNTIME;
  }
  if (node->stage != RUNTIME && !is_exact_constant(node))
    return make_substitute(g, node, node->type);
  return node;
}

Node *make_binary(Generator *g, Operation operation, Node *left, Node *right) {
  bool compares = operation >= LESS && operation <= NOT_EQUAL;
  const Type *type = compares ? vector_type(g, BOOL, 1) : left->type;
  Node *operands[] = {make_value(g, left), make_value(g, right)};
  return make_operation(g, make_node(g, OPERATE, type, 2, operands), operation);
}

Node *make_atomic(Generator *g, Operation operation, Node *target, Node *value) {
  Node *node = make_node(g, ATOMIC, target->type, 2, (Node *[]){target, value});
  node->operation = operation;
  return node;
}

Node *make_assignment(Generator *g, Operation operation, Node *target, Node *value) {
  Node *node = make_node(g, ASSIGN, NULL, 2, (Node *[]){target, make_value(g, value)});
  g->function->cost += target->type->size;
  return make_operation(g, node, operation);
}

Node *make_if(Generator *g, Node *condition, Node *block, Node *otherwise) {
  return make_node(g, IF, NULL, 3, (Node *[]){condition, block, otherwise});
}

// Symbols ----------------------------------------------------------------------------------------

Symbol *make_symbol(Generator *g, const Type *type, Space space, Node *initializer) {
  Symbol *symbol = allocate(g, sizeof *symbol);
  *symbol = (Symbol){g->name_count++,
                     type,
                     RUNTIME,
                     space,
                     .root = symbol,
                     .is_writable = space >= FUNCTION && space <= STORAGE,
                     .address = g->program->memory_size,
                     .initializer = initializer};
  g->program->memory_size += type->size * MAX_INVOCATIONS;
  return symbol;
}

void make_constant(Generator *g, Symbol *symbol, Stage stage, const Node *value) {
  symbol->stage = stage;
  symbol->value = allocate(g, sizeof(Value));
  *symbol->value = evaluate_constant(value);
}

bool may_use(const Generator *g, const Symbol *symbol, bool writes) {
  uint32_t allowed = writes ? g->context.may_write : g->context.may_read;
  return symbol->stage <= g->context.stage && !(symbol->root->bit & ~allowed) &&
         (!writes || symbol->root->is_writable);
}

void record_use(Generator *g, const Symbol *symbol, bool writes) {
  g->function->reads |= symbol->root->bit;
  if (writes) g->function->writes |= symbol->root->bit;
}

bool is_visible(const Generator *g, uint32_t place) {
  for (uint32_t i = place + 1; i < g->scope_size; i++)
    if (g->scope[i]->name == g->scope[place]->name) return false;
  return true;
}
