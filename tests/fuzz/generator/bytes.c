// Turns the fuzzer's bytes into choices and numbers.

#include "tests/fuzz/generator/program.h"

Bytes take_slice(Bytes *bytes, size_t size) {
  Bytes slice = {bytes->data, size < bytes->size ? size : bytes->size};
  if (slice.size) *bytes = (Bytes){bytes->data + slice.size, bytes->size - slice.size};
  return slice;
}

uint32_t take_choice(Bytes *bytes, uint32_t count) {
  Bytes byte = take_slice(bytes, 1);
  return byte.size ? *byte.data % count : 0;
}

uint32_t next_random(uint32_t *state) {
  uint32_t word = *state += 0x9e3779b9;
  word = (word ^ word >> 16) * 0x85ebca6b;
  word = (word ^ word >> 13) * 0xc2b2ae35;
  return word ^ word >> 16;
}

uint32_t edge_word(uint32_t choice) {
  static const uint32_t edges[] = {0, 1, 2, 3, 7, 31, 32, 33, 0xffffffff, 0xfffffffe, 0xfffffff9,
                                   0x7fffffff, 0x80000000, 0x80000001, 0xffff, 0x10000,
                                   // As floats: 1.5, -1.5, 2^31, -2^31, 2^32 and a signalling NaN.
                                   0x3fc00000, 0xbfc00000, 0x4f000000, 0xcf000000, 0x4f800000,
                                   0x7f800001,
                                   // Again, so that they often meet in a division.
                                   0, 0xffffffff, 0x80000000};
  return choice % 32 < LENGTH(edges) ? edges[choice % 32] : next_random(&choice);
}

uint32_t edge_scalar(Scalar scalar, uint32_t choice) {
  static const uint32_t halves[] = {0, 0x8000, 0x0400, 0x8400, 0x7bff, 0xfbff, 0x3c01, 0xbbff};
  if (scalar == BOOL) return edge_word(choice) & 1;
  if (scalar != F16) return edge_word(choice);
  if (choice % 16 < LENGTH(halves)) return halves[choice % 16];
  uint32_t word = next_random(&choice);
  return (word & 0x83ff) | (1 + (word >> 16) % 30) << 10;
}
