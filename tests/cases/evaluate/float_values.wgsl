// Floats are rounded to their own type after every step, with ties to even.

enable f16;

const_assert 16777216f + 1f == 16777216f && 16777216.0 + 1.0 == 16777217.0;
const_assert 2048h + 1h == 2048h && 2048h + 3h == 2052h && 65504h + 15h == 65504h;
const_assert 0x1p-24h / 2 == 0h && 0x3p-24h / 2 == 0x2p-24h && 0x1p-126f / 4 == 0x1p-128f;
const_assert fma(2047h, 3h, -6144h) == -4h;
const_assert 0.0 == -0.0 && bitcast<u32>(-0f) == 0x80000000u && bitcast<u32>(abs(-0f)) == 0u;
const_assert -5.5 % 2 == -1.5 && 5.5 % -2 == 1.5;
const_assert all(round(vec4(0.5, 1.5, 2.5, -2.5)) == vec4(0, 2, 2, -2));
const_assert ceil(-1.5) == -1 && floor(-1.5) == -2 && trunc(-1.5) == -1 && fract(-1.25) == 0.75;
const_assert fract(-1e-20f) == 1f && saturate(2.0) == 1 && sign(-0.1) == -1;
const_assert step(1.0, 1.0) == 1 && step(1.0, 0.5) == 0 && mix(2.0, 6.0, 0.25) == 3;
const_assert smoothstep(0.0, 4.0, 1.0) == 0.15625 && smoothstep(4.0, 0.0, -1.0) == 1;
const_assert ldexp(0.5f, 128) == 0x1p127f && ldexp(1.0, -9223372036854775807) == 0;
const_assert pow(0.0, 2.0) == 0 && pow(2f, -2f) == 0.25 && sqrt(0.0) == 0 && inverseSqrt(4.0) == 0.5;
const_assert exp2(10h) == 1024h && log2(0.125f) == -3 && exp(1h) == 2.719h && log(10h) == 2.303h;
const_assert sin(1h) == 0.8413h && cos(1h) == 0.5405h && tan(1h) == 1.558h;
const_assert asin(1h) == 1.57h && acos(-1h) == 3.14h && atan(1h) == 0.785h && atan2(1h, -1h) == 2.355h;
const_assert sinh(1h) == 1.175h && cosh(1h) == 1.543h && tanh(1h) == 0.7617h;
const_assert asinh(1h) == 0.8813h && acosh(2h) == 1.317h && atanh(0.5h) == 0.5493h;
const_assert degrees(1h) == 57.28h && radians(180h) == 3.14h;
const_assert quantizeToF16(2049f) == 2048f && quantizeToF16(65504f) == 65504f;
const_assert frexp(-12.0).fract == -0.75 && frexp(-12.0).exp == 4 && frexp(0f).exp == 0;
const_assert all(modf(vec2(1.5, -2.25)).fract == vec2(0.5, -0.25)) && modf(-2.25h).whole == -2h;

@compute @workgroup_size(1)
fn main() {}
