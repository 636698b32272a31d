// args: --check
const a = 5;
const_assert a--2 == 7;
const_assert --a == 5 && a---a == 0;
const_assert 1 + 2 * 3 == 7 && 7 - 2 - 1 == 4 && 12 / 3 % 3 == 1;
const_assert -vec2(1, 2).y == -2 && ~a == -6 && !false;
const_assert (1 | 2 | 4) == 7 && (7 & 6 & 3) == 2 && (1 ^ 3 ^ 4) == 6;
const_assert 1 << 2 == 4 || false || false;

fn f() {
  var i = 4;
  i -- /* a decrement, whatever comes between */ ;
  for (; i > 0; i--) {}
  (*&i)++;
  *&(i) += 1;
}
