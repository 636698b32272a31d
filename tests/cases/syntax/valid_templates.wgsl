// A `<` opens a template list only where a `>` closes it at the same depth.
// args: --check
const a = 1;
const b = 2;
const pair: array<i32, 2>=array<i32, 2,>(1, 2);
const_assert a < b || a > b;
const_assert (a < b) != (a > b);
const_assert a <= b && b >= a;
const_assert pair[i32(a < b)] > a;
const_assert array<i32, a << b>()[3] == 0;
const_assert array<i32, (8 >> b)>()[1] == 0;
const_assert array<i32, select(1, 2, b > a)>()[1] == 0;

fn f() {
  var x = 8u;
  var y = vec2(1u);
  let p: ptr<function, vec2<u32>>=&y;
  x >>= 1;
  x <<= 1;
}
