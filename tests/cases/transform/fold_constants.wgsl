// args: --dump-after fold-constants
override mode = 2;
var<private> x: i32;

@fragment fn main() {
  let n = 4;
  let twice = n * 2;
  let chosen = mode;
  if n > 2 { x = twice; } else { x = 0; }
  if n < 2 { x = 1; }
  if chosen == 1 { x = 10; } else if x > 0 { x = 11; } else if mode == 2 { x = 12; } else { x = 13; }
  while n < 0 { x = 2; }
  if n > 0 && x > 0 { x = 3; }
  if n < 0 && x > 0 { x = 4; }
}
