// Operations that move the words of values about.

#include "tests/interpreter/machine.h"

static Value part_at(Interpreter *m, Value value, const uint32_t *indices, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    machine_check_index(m, indices[i], value.type->count);
    if (value.type->kind == SpvOpTypeStruct) {
      const Member *member = &value.type->members[indices[i]];
      value = (Value){member->type, value.words + member->first_word};
    } else {
      const Type *element = value.type->element;
      value = (Value){element, value.words + indices[i] * element->words};
    }
  }
  return value;
}

static void assign(Value to, Value from) { copy_words(to.words, from.words, from.type->words); }

static void construct(Interpreter *m, const Operation *o) {
  uint32_t *next = o->result.words;
  for (uint32_t i = 0; i < o->operand_count; i++) {
    Value part = operand_of(m, o, i);
    copy_words(next, part.words, part.type->words);
    next += part.type->words;
  }
}

static void shuffle(Interpreter *m, const Operation *o) {
  Value a = operand_of(m, o, 0), b = operand_of(m, o, 1);
  for (uint32_t i = 0; i < o->result.type->count; i++) {
    uint32_t lane = o->operands[2 + i];
    machine_check_index(m, lane, a.type->count + b.type->count);
    o->result.words[i] = lane < a.type->count ? a.words[lane] : b.words[lane - a.type->count];
  }
}

static void select_lanes(Interpreter *m, const Operation *o) {
  for (uint32_t i = 0; i < o->result.type->words; i++)
    o->result.words[i] = operand_of(m, o, lane_of(operand_of(m, o, 0), i) ? 1 : 2).words[i];
}

static void transpose(Value to, Value from) {
  uint32_t columns = from.type->count, rows = to.type->count;
  for (uint32_t column = 0; column < columns; column++)
    for (uint32_t row = 0; row < rows; row++)
      to.words[row * columns + column] = from.words[column * rows + row];
}

static void bitcast(Value to, Value from) {
  bool splits = to.type->words > from.type->words, joins = to.type->words < from.type->words;
  for (size_t i = 0; i < to.type->words; i++)
    to.words[i] = splits  ? from.words[i / 2] >> i % 2 * 16 & 0xffff
                  : joins ? from.words[2 * i] | from.words[2 * i + 1] << 16
                          : from.words[i];
}

static bool has_lane(Value vector, uint32_t bits) {
  for (uint32_t i = 0; i < vector.type->count; i++)
    if (vector.words[i] == bits) return true;
  return false;
}

bool machine_compute_composite(Interpreter *m, const Operation *o) {
  switch (o->op) {
    case SpvOpCopyObject:
    case SpvOpCopyLogical:
    case SpvOpCompositeConstruct: construct(m, o); break;
    case SpvOpCompositeExtract:
      assign(o->result, part_at(m, operand_of(m, o, 0), o->operands + 1, o->operand_count - 1));
      break;
    case SpvOpCompositeInsert:
      assign(o->result, operand_of(m, o, 1));
      assign(part_at(m, o->result, o->operands + 2, o->operand_count - 2), operand_of(m, o, 0));
      break;
    case SpvOpVectorExtractDynamic:
      assign(o->result, part_at(m, operand_of(m, o, 0), operand_of(m, o, 1).words, 1));
      break;
    case SpvOpVectorInsertDynamic:
      assign(o->result, operand_of(m, o, 0));
      assign(part_at(m, o->result, operand_of(m, o, 2).words, 1), operand_of(m, o, 1));
      break;
    case SpvOpVectorShuffle: shuffle(m, o); break;
    case SpvOpSelect: select_lanes(m, o); break;
    case SpvOpTranspose: transpose(o->result, operand_of(m, o, 0)); break;
    case SpvOpBitcast: bitcast(o->result, operand_of(m, o, 0)); break;
    case SpvOpAny: o->result.words[0] = has_lane(operand_of(m, o, 0), true); break;
    case SpvOpAll: o->result.words[0] = !has_lane(operand_of(m, o, 0), false); break;
    default: return false;
  }
  return true;
}
