// Conversions, and the functions that pack and reinterpret bits.

enable f16;

const_assert i32(-3.9f) == -3 && u32(3.9f) == 3 && u32(-1f) == 0 && i32(65504h) == 65504;
const_assert i32(1e20f) == 2147483520 && u32(1e20f) == 4294967040 && i32(-1e20f) == -2147483648;
const_assert i32(1e20) == 2147483647 && u32(1e20) == 4294967295;
const_assert u32(-1i) == 4294967295 && i32(4294967295u) == -1 && u32(4000000000) == 4000000000;
const_assert !bool(-0.0) && bool(0.25) && bool(4294967296) && f32(true) == 1 && u32(false) == 0;
const_assert f32(4294967295u) == 4294967296f && f16(1e-10) == 0h && f16(-65504) == -65504h;

const nested: array<array<f32, 2>, 2> = array(array(1, 2), array(3, 16777217));
const_assert nested[1][1] == 16777216.0 && array<vec2u, 3>()[2].y == 0;
const_assert array(modf(16777217.5), modf(0f))[0].whole == 16777216f;

const_assert bitcast<u32>(1f) == 0x3f800000 && bitcast<f32>(1u) == 0x1p-149f;
const_assert bitcast<i32>(0x1p-149f) == 1 && bitcast<u32>(4294967295) == 4294967295;
const_assert bitcast<u32>(vec2h(1, -2)) == 0xc0003c00;
const_assert all(bitcast<vec4h>(vec2u(0x7bff0001, 0x3c000400)) == vec4h(0x1p-24, 65504, 0x1p-14, 1));
const_assert pack4x8snorm(vec4(-2, -0.5, 0.5, 2)) == 0x7f40c181;
const_assert pack4x8unorm(vec4(-1, 0.5, 1, 2)) == 0xffff8000;
const_assert pack2x16snorm(vec2(-1, 1)) == 0x7fff8001 && pack2x16unorm(vec2(0.5, 1)) == 0xffff8000;
const_assert pack2x16float(vec2(1, -65504)) == 0xfbff3c00;
const_assert pack4xI8(vec4(-1, 256, 2, -129)) == 0x7f0200ff && pack4xU8(vec4(257, 2, 3, 4)) == 0x04030201;
const_assert pack4xI8Clamp(vec4(-1, 256, 2, -129)) == 0x80027fff;
const_assert pack4xU8Clamp(vec4(4294967295, 2, 3, 4)) == 0x040302ff;
const_assert all(unpack4x8snorm(0x007f8180) == vec4(-1, -1, 1, 0));
const_assert all(unpack4x8unorm(0x000033ff) == vec4(1, 0.2, 0, 0));
const_assert all(unpack2x16snorm(0x7fff8000) == vec2(-1, 1));
const_assert all(unpack2x16unorm(0xffff0000) == vec2(0, 1));
const_assert all(unpack2x16float(0xc0000001) == vec2(0x1p-24, -2));
const_assert all(unpack4xI8(0x80ff017f) == vec4(127, 1, -1, -128));
const_assert all(unpack4xU8(0x80ff017f) == vec4(127, 1, 255, 128));
const_assert dot4I8Packed(0x80808080, 0x7f7f7f7f) == -65024 && dot4U8Packed(0xff01, 0xff02) == 65027;

@compute @workgroup_size(1)
fn main() {}
