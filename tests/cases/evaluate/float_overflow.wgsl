// Every step of a formula is rounded to the operands' type, and can overflow there.

enable f16;

const c0 = 1e308 * 10;
//         ^^^^^^^^^^ error: '1e+308 * 10.0' overflows 'AbstractFloat'
const c1 = 3e38f + 3e38f;
//         ^^^^^^^^^^^^^ error: '3e+38 + 3e+38' overflows 'f32'
const c2 = 65504h + 16h;
//         ^^^^^^^^^^^^ error: '65504.0 + 16.0' overflows 'f16'
const c3 = vec2h(1, 256) / 0.00390625;
//         ^^^^^^^^^^^^^^^^^^^^^^^^^^ error: '256.0 / 0.003906' overflows 'f16'
const c4 = exp(89f);
//         ^^^^^^^^ error: 'exp(89.0)' overflows 'f32'
const c5 = ldexp(1f, 128);
//         ^^^^^^^^^^^^^^ error: 'ldexp(1.0, 128)' overflows 'f32'
const c6 = fma(256h, 256h, -1024h);
//         ^^^^^^^^^^^^^^^^^^^^^^^ error: 'fma(256.0, 256.0, -1024.0)' overflows 'f16'
const c7 = mix(256h, 256h, 512h);
//         ^^^^^^^^^^^^^^^^^^^^^ error: 'mix(256.0, 256.0, 512.0)' overflows 'f16'
const c8 = smoothstep(-40000h, 40000h, 0h);
//         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'smoothstep(-40000.0, 40000.0, 0.0)' overflows 'f16'
const c9 = length(vec2h(256, 0));
//         ^^^^^^^^^^^^^^^^^^^^^ error: 'length(vec2(256.0, 0.0))' overflows 'f16'
const c10 = cross(vec3h(256), vec3h(256));
//          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'cross(vec3(256.0, 256.0, 256.0), vec3(256.0, 256.0, 256.0))' overflows 'f16'
const c11 = determinant(mat2x2h(256, 256, 256, 256));
//          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'determinant(mat2x2(256.0, 256.0, 256.0, 256.0))' overflows 'f16'
const c12 = mat2x2h(256, 0, 0, 1) * vec2h(256, 1);
//          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'mat2x2(256.0, 0.0, 0.0, 1.0) * vec2(256.0, 1.0)' overflows 'f16'
const c13 = quantizeToF16(65505f);
//          ^^^^^^^^^^^^^^^^^^^^^ error: 'quantizeToF16(65505.0)' overflows 'f16'
const c14 = pack2x16float(vec2(0, -65505));
//          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'pack2x16float(vec2(0.0, -65505.0))' overflows 'f16'
