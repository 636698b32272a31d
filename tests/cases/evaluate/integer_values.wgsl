// Integers at the edges of their types.

const lowest = -9223372036854775807 - 1;
const lowest_i32 = i32(-2147483648);

const_assert 2147483647i + 1i == lowest_i32 && 0u - 1u == 4294967295u;
const_assert 4294967295u * 4294967295u == 1u && lowest_i32 * -1i == lowest_i32;
const_assert -lowest == lowest && -lowest_i32 == lowest_i32;
const_assert abs(lowest) == lowest && abs(lowest_i32) == lowest_i32 && abs(-3) == 3;
const_assert 4294967296 * -2147483648 == lowest && -1 - 9223372036854775807 == lowest;
const_assert -7 / 2 == -3 && -7 % 2 == -1 && 7 % -2 == 1 && 4294967295u / 2u == 2147483647u;
const_assert (-1 << 63) == lowest && (0 << 100) == 0 && (-1i << 31) == lowest_i32;
const_assert (1u << 31) == 0x80000000u && (0x80000000u >> 31) == 1u;
const_assert (-5 >> 1) == -3 && (-5 >> 100) == -1 && (5 >> 100) == 0;
const_assert ~0u == 4294967295u && ~0 == -1 && (6 & 3) == 2 && (6 | 3) == 7 && (6 ^ 3) == 5;
const_assert 4294967295u > 1u && -1i < 1i && 2 <= 2 && 2 >= 2 && !(2 != 2);
const_assert dot(vec2(65536u, 2), vec2(65536u, 3)) == 6u;
const_assert all(10 - vec2(1, 2) == vec2(9, 8)) && !any(vec2(1, 2) > vec2(2));
const_assert all(clamp(vec3(-5, 1, 5), vec3(0), vec3(2)) == vec3(0, 1, 2));
const_assert min(-1, 1) == -1 && max(-1, 1) == 1 && all(sign(vec3(-9, 0, 9)) == vec3(-1, 0, 1));

const_assert all(countLeadingZeros(vec3(0, 1, -1)) == vec3(32, 31, 0));
const_assert all(countTrailingZeros(vec3(0, 8, lowest_i32)) == vec3(32, 3, 31));
const_assert all(countOneBits(vec3(0, 5, -1)) == vec3(0, 2, 32));
const_assert all(firstLeadingBit(vec4(0, -1, -2, 5)) == vec4(-1, -1, 0, 2));
const_assert all(firstLeadingBit(vec2(0u, 0xffffffffu)) == vec2(0xffffffffu, 31u));
const_assert all(firstTrailingBit(vec3(0, 12, lowest_i32)) == vec3(-1, 2, 31));
const_assert reverseBits(1) == lowest_i32 && reverseBits(0xc0000001u) == 0x80000003u;
const_assert extractBits(0xf0, 4, 4) == -1 && extractBits(0xf0u, 4, 4) == 15u;
const_assert extractBits(-2, 0, 32) == -2 && extractBits(-1, 32, 0) == 0;
const_assert insertBits(0, -1, 28, 4) == -0x10000000 && insertBits(1u, 6u, 0, 32) == 6u;
const_assert insertBits(7, 0, 32, 0) == 7 && insertBits(0xffu, 0x10u, 2, 4) == 0xc3u;

@compute @workgroup_size(1)
fn main() {}
