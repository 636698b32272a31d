// Operations on floats that have no finite result.

enable f16;

const c0 = 1.0 / 0.0;
//         ^^^^^^^^^ error: '1.0 / 0.0' has no value: the divisor must not be zero
const c1 = 1.5 % 0.0;
//         ^^^^^^^^^ error: '1.5 % 0.0' has no value: the divisor must not be zero
const c2 = acos(1.5);
//         ^^^^^^^^^ error: 'acos(1.5)' has no value: the argument must be from -1 to 1
const c3 = asin(vec2(0, -1.5));
//         ^^^^^^^^^^^^^^^^^^^ error: 'asin(-1.5)' has no value: the argument must be from -1 to 1
const c4 = acosh(0.5);
//         ^^^^^^^^^^ error: 'acosh(0.5)' has no value: the argument must be at least 1
const c5 = atanh(1.0);
//         ^^^^^^^^^^ error: 'atanh(1.0)' has no value: the argument must be above -1 and below 1
const c6 = log(0.0);
//         ^^^^^^^^ error: 'log(0.0)' has no value: the argument must be positive
const c7 = log2(-1.0);
//         ^^^^^^^^^^ error: 'log2(-1.0)' has no value: the argument must be positive
const c8 = inverseSqrt(0.0);
//         ^^^^^^^^^^^^^^^^ error: 'inverseSqrt(0.0)' has no value: the argument must be positive
const c9 = sqrt(-0.1f);
//         ^^^^^^^^^^^ error: 'sqrt(-0.1)' has no value: the argument must not be negative
const c10 = pow(-2.0, 2.0);
//          ^^^^^^^^^^^^^^ error: 'pow(-2.0, 2.0)' has no value: the base must not be negative
const c11 = pow(0.0, -1.0);
//          ^^^^^^^^^^^^^^ error: 'pow(0.0, -1.0)' has no value: a base of zero needs a positive exponent
const c12 = normalize(vec2(0.0, 0.0));
//          ^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'normalize(vec2(0.0, 0.0))' has no value: the length must not be zero
const c13 = bitcast<f32>(0x7f800000u);
//          ^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'bitcast<f32>(2139095040)' has no value: the bits are an infinity
const c14 = bitcast<vec2h>(0x7e000000u);
//          ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'bitcast<vec2<f16>>(2113929216)' has no value: the bits are a NaN
const c15 = unpack2x16float(0xfc00);
//          ^^^^^^^^^^^^^^^^^^^^^^^ error: 'unpack2x16float(64512)' has no value: the bits are an infinity
