// Vectors and matrices.

const wide = mat3x2(1, 2, 3, 4, 5, 6);
const tall = transpose(wide);

const_assert all(tall[0] == vec3(1, 3, 5)) && all(tall[1] == vec3(2, 4, 6));
const_assert all(wide * vec3(1, 10, 100) == vec2(531, 642));
const_assert all(vec2(1, 10) * wide == vec3(21, 43, 65));
const_assert all((wide * tall)[1] == vec2(44, 56)) && all((tall * wide)[2] == vec3(17, 39, 61));
const_assert all((2 * wide - wide + wide * 3)[2] == vec2(20, 24));
const_assert determinant(mat2x2(1, 2, 3, 4)) == -2;
const_assert determinant(mat3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18;
const_assert determinant(mat4x4(1, 0, 2, -1, 3, 0, 0, 5, 2, 1, 4, -3, 1, 0, 5, 0)) == 30;
const_assert all(cross(vec3(1, 2, 3), vec3(4, 5, 6)) == vec3(-3, 6, -3));
const_assert length(vec2(3, 4)) == 5 && length(-3e38f) == 3e38f;
const_assert distance(vec2(1, 1), vec2(4, 5)) == 5 && distance(1, 4) == 3;
const_assert all(normalize(vec2(3, -4)) == vec2(0.6, -0.8));
const_assert all(faceForward(vec2(1, 2), vec2(1, 0), vec2(0, 1)) == vec2(-1, -2));
const_assert all(faceForward(vec2(1, 2), vec2(1, 0), vec2(-1, 1)) == vec2(1, 2));
const_assert all(reflect(vec2(1, -2), vec2(0, 1)) == vec2(1, 2));
const_assert all(refract(vec2(0, -1), vec2(0, 1), 0.5) == vec2(0, -1));
const_assert all(refract(vec2(1, 0), vec2(0, 1), 2) == vec2(0));
const_assert all(mix(vec2(0, 4), vec2(4, 0), 0.25) == vec2(1, 3));
const_assert all(select(vec2(1, 2), vec2(3, 4), vec2(true, false)) == vec2(3, 2));
const_assert all(select(vec2(1, 2), vec2(3, 4), true) == vec2(3, 4));
const_assert all(vec4(1, vec2(2, 3), 4).wzyy == vec4(4, 3, 2, 2));

@compute @workgroup_size(1)
fn main() {}
