// Runs a program as WGSL says to. Functions do not recurse, so each name has one address for each
// invocation. The invocations take turns at each statement of `main`: barriers are only there, and
// the generator lets nothing between two of them depend on the order.

#include "tests/fuzz/generator/program.h"
#include "woad.h"

// Lavapipe ends loops after 65,535 iterations in all. Copies count too, since they may be loops.
enum { MAX_STEPS = 30000 };

typedef struct Machine {
  const Program *program;
  uint32_t *memory;
  uint32_t invocation, steps, needed_guards;
  Value returned;
} Machine;

typedef enum Flow { GO_ON, BREAKING, CONTINUING, RETURNING } Flow;

static Value evaluate(Machine *m, const Node *node);
static Flow execute(Machine *m, const Node *node);

static Value word_value(uint32_t word) { return (Value){{word}}; }
static uint32_t evaluate_word(Machine *m, const Node *node) { return evaluate(m, node).words[0]; }

// Leaves padding alone.
static void copy(const Type *type, uint32_t *to, const uint32_t *from) {
  if (type->kind == SCALAR) *to = *from;
  for (const Part *part = type->parts; part < type->parts + type->count; part++)
    copy(part->type, to + part->offset, from + part->offset);
}

static Value load(const Type *type, const uint32_t *from) {
  Value value = {{0}};
  copy(type, value.words, from);
  return value;
}

static uint32_t *cells_of(Machine *m, const Symbol *symbol) {
  bool is_shared = symbol->space >= WORKGROUP && !symbol->is_pointer;
  return m->memory + symbol->address + (is_shared ? 0 : m->invocation * symbol->type->size);
}

static void bind(Machine *m, const Symbol *symbol, Value value) {
  if (symbol->is_pointer)
    *cells_of(m, symbol) = value.words[0];
  else
    copy(symbol->type, cells_of(m, symbol), value.words);
}

// The generator sees to it that nothing depends on where an index out of bounds lands.
static uint32_t part_offset(Machine *m, const Node *node) {
  const Type *whole = node->operands[0]->type;
  uint32_t index = node->kind == PART ? node->number : evaluate_word(m, node->operands[1]);
  if (index < whole->count) return whole->parts[index].offset;
  m->needed_guards |= WOAD_GUARD_FIXED_BOUNDS;
  return 0;
}

static uint32_t *locate(Machine *m, const Node *node) {
  if (node->kind == NAME) {
    uint32_t *cells = cells_of(m, node->symbol);
    return node->symbol->is_pointer ? m->memory + *cells : cells;
  }
  uint32_t *whole = locate(m, node->operands[0]);
  return whole + part_offset(m, node);
}

// A scalar among vectors stands for every lane.
static Value operate_on_lanes(Machine *m, const Node *node, const Value *values, uint32_t width) {
  Value result = {{0}};
  Scalar scalar = node->operands[0]->type->scalar;
  for (uint32_t lane = 0; lane < width; lane++) {
    uint32_t lanes[4] = {0};
    for (uint32_t i = 0; i < node->count; i++)
      lanes[i] = values[i].words[node->operands[i]->type->count ? lane : 0];
    m->needed_guards |= needed_guard(node->operation, scalar, lanes);
    result.words[lane] = operate(node->operation, scalar, lanes);
  }
  return result;
}

static Value evaluate_operation(Machine *m, const Node *node) {
  Operation operation = node->operation;
  Value values[4] = {evaluate(m, node->operands[0])};
  if (operation == (values[0].words[0] ? OR_ELSE : AND_THEN)) return values[0];
  for (uint32_t i = 1; i < node->count; i++) values[i] = evaluate(m, node->operands[i]);

  uint32_t width = lane_count(node->operands[0]->type);
  if (width <= lane_count(node->type))
    return operate_on_lanes(m, node, values, lane_count(node->type));
  Value lanes = operate_on_lanes(m, node, values, width);
  uint32_t sum = 0;
  for (uint32_t i = 0; i < width; i++) sum += lanes.words[i];
  return word_value(operation == DOT ? sum : operation == ANY ? sum > 0 : sum == width);
}

static Value construct(Machine *m, const Node *node) {
  Value result = {{0}};
  uint32_t filled = 0;
  for (uint32_t i = 0; i < node->count; i++) {
    const Type *type = node->operands[i]->type;
    Value part = evaluate(m, node->operands[i]);
    copy(type, result.words + node->type->parts[filled].offset, part.words);
    filled += node->type->kind == VECTOR ? lane_count(type) : 1;
  }
  for (; filled && filled < node->type->count; filled++) result.words[filled] = result.words[0];
  return result;
}

static Value swizzle(Machine *m, const Node *node) {
  Value result = {{0}}, base = evaluate(m, node->operands[0]);
  for (uint32_t i = 0; i < node->type->count; i++)
    result.words[i] = base.words[node->number >> 2 * i & 3];
  return result;
}

static Value call(Machine *m, const Node *node) {
  const Function *function = &m->program->functions[node->number];
  Value arguments[MAX_PARAMETERS];
  for (uint32_t i = 0; i < node->count; i++) arguments[i] = evaluate(m, node->operands[i]);
  for (uint32_t i = 0; i < node->count; i++) bind(m, function->parameters[i], arguments[i]);
  execute(m, function->body);
  return m->returned;
}

// As print_note() writes it.
static void stir(uint32_t *hash, const Type *type, const uint32_t *words) {
  if (type->kind == SCALAR) *hash = (*hash ^ *hash >> 15) * 0x9e3779b1 + *words;
  for (const Part *part = type->parts; part < type->parts + type->count; part++)
    stir(hash, part->type, words + part->offset);
}

static Value update_atomic(Machine *m, const Node *node) {
  uint32_t *cell = locate(m, node->operands[0]);
  uint32_t operand = evaluate_word(m, node->operands[1]), old = *cell;
  *cell = operate(node->operation, node->type->scalar, (uint32_t[4]){old, operand});
  return word_value(old);
}

static Value evaluate(Machine *m, const Node *node) {
  Node *const *operands = node->operands;
  Value value;
  switch (node->kind) {
    case NAME:
      if (node->stage != RUNTIME) return *node->symbol->value;
      return load(node->type, cells_of(m, node->symbol));
    case LOAD: m->steps += node->type->size / 4; return load(node->type, locate(m, operands[0]));
    case ADDRESS: return word_value((uint32_t)(locate(m, operands[0]) - m->memory));
    case PART:
    case INDEX:
      value = evaluate(m, operands[0]);
      return load(node->type, value.words + part_offset(m, node));
    case SWIZZLE: return swizzle(m, node);
    case CONSTRUCT: return construct(m, node);
    case OPERATE: return evaluate_operation(m, node);
    case CALL: return call(m, node);
    case NOTE:
      value = evaluate(m, operands[0]);
      stir(cells_of(m, m->program->hash), node->type, value.words);
      return value;
    case BUMP: return word_value(++*locate(m, operands[0]));
    case ATOMIC: return update_atomic(m, node);
    case ARRAY_LENGTH: return word_value(operands[0]->type->count);
    default: return word_value(node->number);
  }
}

Value evaluate_constant(const Node *node) { return evaluate(&(Machine){0}, node); }

// Statements -------------------------------------------------------------------------------------

static void declare(Machine *m, const Symbol *symbol) {
  bind(m, symbol, symbol->initializer ? evaluate(m, symbol->initializer) : word_value(0));
}

// A compound assignment reads its target before it evaluates its right side.
static void assign(Machine *m, const Node *node) {
  const Type *type = node->operands[0]->type;
  uint32_t *target = locate(m, node->operands[0]);
  Value values[2] = {load(type, target)};
  values[1] = evaluate(m, node->operands[1]);
  if (node->operation != REPLACE) values[1] = operate_on_lanes(m, node, values, lane_count(type));
  copy(type, target, values[1].words);
  m->steps += type->size / 4;
}

static Flow execute_switch(Machine *m, const Node *node) {
  uint32_t selector = evaluate_word(m, node->operands[0]);
  const Node *match = NULL, *otherwise = NULL;
  for (uint32_t i = 1; i < node->count; i++) {
    const Node *clause = node->operands[i];
    if (clause->number) otherwise = clause->operands[0];
    for (uint32_t j = 1; j < clause->count; j++)
      if (clause->operands[j]->number == selector) match = clause->operands[0];
  }
  Flow flow = execute(m, match ? match : otherwise);
  return flow == BREAKING ? GO_ON : flow;
}

static Flow repeat(Machine *m, const Node *condition, const Node *body, const Node *continuing,
                   const Node *break_if) {
  while (++m->steps < MAX_STEPS && (!condition || evaluate_word(m, condition))) {
    Flow flow = execute(m, body);
    if (flow == RETURNING) return flow;
    if (flow == BREAKING) break;
    execute(m, continuing);
    if (break_if && evaluate_word(m, break_if)) break;
  }
  return GO_ON;
}

static Flow execute(Machine *m, const Node *node) {
  if (!node) return GO_ON;
  Node *const *operands = node->operands;
  Flow flow = GO_ON;
  switch (node->kind) {
    case DECLARE: declare(m, node->symbol); return GO_ON;
    case ASSIGN: assign(m, node); return GO_ON;
    case IGNORE: evaluate(m, operands[0]); return GO_ON;
    case BLOCK:
      for (uint32_t i = 0; i < node->count && flow == GO_ON; i++) flow = execute(m, operands[i]);
      return flow;
    case IF: return execute(m, operands[evaluate_word(m, operands[0]) ? 1 : 2]);
    case SWITCH: return execute_switch(m, node);
    case FOR:
      execute(m, operands[0]);
      return repeat(m, operands[1], operands[3], operands[2], NULL);
    case WHILE: return repeat(m, operands[0], operands[1], NULL, NULL);
    case LOOP: return repeat(m, NULL, operands[0], operands[1], operands[2]);
    case BREAK: return BREAKING;
    case CONTINUE: return CONTINUING;
    case RETURN:
      if (operands[0]) m->returned = evaluate(m, operands[0]);
      return RETURNING;
    default: return GO_ON;
  }
}

bool evaluate_program(const Program *program, uint32_t *memory, uint32_t *needed_guards) {
  Machine m = {program, memory};
  uint32_t invocations = program->width * program->height;
  for (m.invocation = 0; m.invocation < invocations; m.invocation++) {
    bind(&m, program->invocation, word_value(m.invocation));
    for (uint32_t i = 0; i < program->global_count; i++)
      if (program->globals[i]->space == PRIVATE || program->globals[i]->space == WORKGROUP)
        declare(&m, program->globals[i]);
  }
  for (uint32_t i = 0; i < program->main->count; i++)
    for (m.invocation = 0; m.invocation < invocations; m.invocation++)
      execute(&m, program->main->operands[i]);
  *needed_guards = m.needed_guards;
  return m.steps < MAX_STEPS;
}
