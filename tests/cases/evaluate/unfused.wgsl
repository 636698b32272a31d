// Each step is rounded, whatever the processor could fuse. The square of `a` is 1 + 2^-29 + 2^-60,
// and its last term survives only in a fused multiply-add.
// args: --check

const a = 1 + 0x1p-30;
const square = 1 + 0x1p-29;

const_assert a * a - square == 0;
const_assert fma(a, a, -square) == 0;
const_assert dot(vec2(-square, a), vec2(1, a)) == 0;
const_assert all(cross(vec3(a, a, a), vec3(a, a, a)) == vec3(0));
const_assert determinant(mat2x2(a, a, a, a)) == 0;
const_assert (mat2x2(-square, 0, a, 0) * vec2(1, a)).x == 0;
