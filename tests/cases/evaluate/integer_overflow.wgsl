// Abstract integers never wrap. Concrete ones do, except in a division or a left shift.

const lowest = -9223372036854775807 - 1;

const c0 = 9223372036854775807 + 1;
//         ^^^^^^^^^^^^^^^^^^^^^^^ error: '9223372036854775807 + 1' overflows 'AbstractInt'
const c1 = lowest + -1;
//         ^^^^^^^^^^^ error: '-9223372036854775808 + -1' overflows 'AbstractInt'
const c2 = lowest - 1;
//         ^^^^^^^^^^ error: '-9223372036854775808 - 1' overflows 'AbstractInt'
const c3 = 0 - lowest;
//         ^^^^^^^^^^ error: '0 - -9223372036854775808' overflows 'AbstractInt'
const c4 = 4294967296 * 2147483648;
//         ^^^^^^^^^^^^^^^^^^^^^^^ error: '4294967296 * 2147483648' overflows 'AbstractInt'
const c5 = 4294967296 * -2147483649;
//         ^^^^^^^^^^^^^^^^^^^^^^^^ error: '4294967296 * -2147483649' overflows 'AbstractInt'
const c6 = -2147483649 * 4294967296;
//         ^^^^^^^^^^^^^^^^^^^^^^^^ error: '-2147483649 * 4294967296' overflows 'AbstractInt'
const c7 = lowest * -1;
//         ^^^^^^^^^^^ error: '-9223372036854775808 * -1' overflows 'AbstractInt'
const c8 = lowest / -1;
//         ^^^^^^^^^^^ error: '-9223372036854775808 / -1' overflows 'AbstractInt'
const c9 = lowest % -1;
//         ^^^^^^^^^^^ error: '-9223372036854775808 % -1' overflows 'AbstractInt'
const c10 = i32(-2147483648) / -1;
//          ^^^^^^^^^^^^^^^^^^^^^ error: '-2147483648 / -1' overflows 'i32'
const c11 = i32(-2147483648) % -1;
//          ^^^^^^^^^^^^^^^^^^^^^ error: '-2147483648 % -1' overflows 'i32'
const c12 = 1 << 63;
//          ^^^^^^^ error: '1 << 63' overflows 'AbstractInt'
const c13 = -1 << 64;
//          ^^^^^^^^ error: '-1 << 64' overflows 'AbstractInt'
const c14 = 1i << 31;
//          ^^^^^^^^ error: '1 << 31' overflows 'i32'
const c15 = -2i << 31;
//          ^^^^^^^^^ error: '-2 << 31' overflows 'i32'
const c16 = vec2u(1, 2) << vec2u(31);
//          ^^^^^^^^^^^^^^^^^^^^^^^^ error: '2 << 31' overflows 'u32'
const c17 = dot(vec2(4294967296), vec2(1073741824));
//          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'dot(vec2(4294967296, 4294967296), vec2(1073741824, 1073741824))' overflows 'AbstractInt'
