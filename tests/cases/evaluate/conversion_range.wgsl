// A value must be within the finite range of its new type.

enable f16;

const c0 = i32(2147483648);
//         ^^^^^^^^^^^^^^^ error: 2147483648 does not fit in 'i32'
const c1 = u32(-1);
//         ^^^^^^^ error: -1 does not fit in 'u32'
const c2 = f32(3.4028235e38);
//         ^^^^^^^^^^^^^^^^^ error: 3.4028235e+38 does not fit in 'f32'; its largest value is '0x1.fffffep+127'
const c3 = f16(65505i);
//         ^^^^^^^^^^^ error: 65505 does not fit in 'f16'
const c4 = vec2h(vec2f(0, -65505));
//         ^^^^^^^^^^^^^^^^^^^^^^^ error: -65505.0 does not fit in 'f16'
const c5 = bitcast<u32>(4294967296);
//         ^^^^^^^^^^^^^^^^^^^^^^^^ error: 4294967296 does not fit in 'u32'
const c6 = array(array(1, -1), array(1u, 2u));
//               ^^^^^^^^^^^^ error: -1 does not fit in 'u32'
