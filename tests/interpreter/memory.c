// Pointers, loads, stores and atomics.

#include "tests/interpreter/machine.h"

typedef enum Direction { FROM_MEMORY, TO_MEMORY } Direction;

// A part of a variable.
typedef struct Location {
  const Region *region;
  const Type *type;
  size_t offset;
  uint32_t matrix_stride;
} Location;

static Location location_of(const Interpreter *m, Value pointer) {
  return (Location){&m->regions[pointer.words[POINTER_REGION]], pointer.type->element,
                    pointer.words[POINTER_OFFSET], pointer.words[POINTER_MATRIX_STRIDE]};
}

static size_t element_stride(const Location *at) {
  if (at->region->is_written) return at->type->element->words * sizeof(uint32_t);
  if (at->type->kind == SpvOpTypeVector) return at->type->width / 8;
  return at->type->kind == SpvOpTypeMatrix ? at->matrix_stride : at->type->array_stride;
}

static Location part_of(Location at, uint32_t index) {
  if (at.type->kind != SpvOpTypeStruct) {
    at.offset += index * element_stride(&at);
    at.type = at.type->element;
    return at;
  }
  const Member *member = &at.type->members[index];
  at.offset += at.region->is_written ? member->first_word * sizeof(uint32_t) : member->offset;
  at.matrix_stride = member->matrix_stride;
  at.type = member->type;
  return at;
}

// A runtime-sized array has as many elements as fit in a buffer of `size` bytes.
static size_t part_count(const Location *at, size_t size) {
  if (at->type->kind != SpvOpTypeRuntimeArray) return at->type->count;
  return at->offset < size ? (size - at->offset) / element_stride(at) : 0;
}

void machine_access_chain(Interpreter *m, const Operation *o) {
  Value base = operand_of(m, o, 0);
  Location at = location_of(m, base);
  for (uint32_t i = 1; i < o->operand_count; i++) {
    uint32_t index = operand_of(m, o, i).words[0];
    machine_check_index(m, index, part_count(&at, at.region->size));
    at = part_of(at, index);
  }
  o->result.words[POINTER_REGION] = base.words[POINTER_REGION];
  o->result.words[POINTER_OFFSET] = (uint32_t)at.offset;
  o->result.words[POINTER_MATRIX_STRIDE] = at.matrix_stride;
}

void machine_array_length(Interpreter *m, const Operation *o) {
  Location array = part_of(location_of(m, operand_of(m, o, 0)), o->operands[1]);
  o->result.words[0] = (uint32_t)part_count(&array, array.region->bound_size);
}

// Loads and stores --------------------------------------------------------------------------------

// This takes the host to be little-endian, as Vulkan devices are.
static void transfer_scalar(Interpreter *m, Location at, uint32_t *words, Direction direction) {
  size_t size = at.type->width / 8;
  if (at.offset + size > at.region->size)
    machine_report(m, "%zu bytes at offset %zu are outside a binding of %zu bytes", size, at.offset,
                   at.region->size);
  uint8_t *bytes = at.region->bytes + at.offset;
  if (direction == FROM_MEMORY) words[0] = 0;
  memcpy(direction == TO_MEMORY ? (void *)bytes : words,
         direction == TO_MEMORY ? (void *)words : bytes, size);
}

static void transfer_explicit(Interpreter *m, Location at, uint32_t *words, Direction direction) {
  if (!at.type->count) transfer_scalar(m, at, words, direction);
  for (uint32_t i = 0; i < at.type->count; i++) {
    Location part = part_of(at, i);
    transfer_explicit(m, part, words, direction);
    words += part.type->words;
  }
}

static void transfer(Interpreter *m, Location at, uint32_t *words, Direction direction) {
  if (!at.region->is_written) {
    transfer_explicit(m, at, words, direction);
    return;
  }
  uint32_t *memory = (uint32_t *)(at.region->bytes + at.offset);
  uint8_t *is_written = at.region->is_written + at.offset / sizeof(uint32_t);
  for (uint32_t i = 0; i < at.type->words; i++) {
    if (direction == TO_MEMORY) {
      memory[i] = words[i];
      is_written[i] = true;
    } else {
      if (!is_written[i]) machine_report(m, "memory is read that was never written");
      words[i] = memory[i];
    }
  }
}

void machine_read(Interpreter *m, Value pointer, uint32_t *words) {
  SpvOp kind = pointer.type->element->kind;
  if (kind == SpvOpTypeImage || kind == SpvOpTypeSampler)
    words[0] = pointer.words[POINTER_REGION];
  else
    transfer(m, location_of(m, pointer), words, FROM_MEMORY);
}

void machine_write(Interpreter *m, Value pointer, uint32_t *words) {
  transfer(m, location_of(m, pointer), words, TO_MEMORY);
}

void machine_start_variable(Interpreter *m, const uint32_t *instruction) {
  Location at = location_of(m, value_of(m, instruction[2]));
  if (length_of(instruction) > 4)
    transfer(m, at, value_of(m, instruction[4]).words, TO_MEMORY);
  else
    memset(at.region->is_written + at.offset / sizeof(uint32_t), false, at.type->words);
}

// Atomics -----------------------------------------------------------------------------------------

static uint64_t wide_value(Value value) {
  return value.words[0] | (value.type->words == 2 ? (uint64_t)value.words[1] << 32 : 0);
}

static uint64_t atomic_update(const Interpreter *m, const Operation *o) {
  bool compares = o->op == SpvOpAtomicCompareExchange;
  uint64_t old = wide_value(o->result), value = wide_value(operand_of(m, o, compares ? 4 : 3));
  // With their sign bits flipped, signed numbers are in the order of unsigned ones.
  uint64_t sign = (uint64_t)1 << (o->result.type->width - 1);
  switch (o->op) {
    case SpvOpAtomicCompareExchange: return old == wide_value(operand_of(m, o, 5)) ? value : old;
    case SpvOpAtomicIAdd: return old + value;
    case SpvOpAtomicISub: return old - value;
    case SpvOpAtomicSMin: return (old ^ sign) < (value ^ sign) ? old : value;
    case SpvOpAtomicSMax: return (old ^ sign) > (value ^ sign) ? old : value;
    case SpvOpAtomicUMin: return old < value ? old : value;
    case SpvOpAtomicUMax: return old > value ? old : value;
    case SpvOpAtomicAnd: return old & value;
    case SpvOpAtomicOr: return old | value;
    case SpvOpAtomicXor: return old ^ value;
    default: return value;
  }
}

bool machine_compute_atomic(Interpreter *m, const Operation *o) {
  bool updates = o->op == SpvOpAtomicExchange || o->op == SpvOpAtomicCompareExchange ||
                 (o->op >= SpvOpAtomicIAdd && o->op <= SpvOpAtomicXor);
  if (!updates && o->op != SpvOpAtomicLoad) return false;
  Value pointer = operand_of(m, o, 0);
  // An exchange whose result nothing uses is a store, and may be the first to its location.
  if (o->op != SpvOpAtomicExchange || m->ids[m->instruction[2]].is_used)
    machine_read(m, pointer, o->result.words);
  if (updates) {
    uint64_t value = atomic_update(m, o);
    uint32_t words[2] = {(uint32_t)value, (uint32_t)(value >> 32)};
    Location at = location_of(m, pointer);
    if (at.type->words > 2) machine_report(m, "an atomic is not a scalar");
    transfer(m, at, words, TO_MEMORY);
  }
  return true;
}
