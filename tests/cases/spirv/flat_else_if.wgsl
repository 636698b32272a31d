// A long chain is one selection after another. A condition is evaluated only if no clause has run.
var<private> n: i32;
fn is(value: i32) -> bool { return n == value; }

fn classify() -> i32 {
  if n == 0 { return 0; }
  else if n == 1 { return 1; } else if n == 2 { return 2; } else if is(3) { return 3; }
  else if n == 4 { return 4; } else if n == 5 { return 5; } else if is(6) { return 6; }
  else if n == 7 { return 7; } else if n == 8 { return 8; } else if is(9) { return 9; }
  else if n == 10 { return 10; } else if n == 11 { return 11; } else if is(12) { return 12; }
  else if n == 13 { return 13; } else if n == 14 { return 14; } else if is(15) { return 15; }
  else if n == 16 { return 16; } else if n == 17 { return 17; } else if is(18) { return 18; }
  else if n == 19 { return 19; } else if n == 20 { return 20; } else if is(21) { return 21; }
  else if n == 22 { return 22; } else if n == 23 { return 23; } else if is(24) { return 24; }
  else if n == 25 { return 25; } else if n == 26 { return 26; } else if is(27) { return 27; }
  else if n == 28 { return 28; } else if n == 29 { return 29; } else if is(30) { return 30; }
  else if n == 31 { return 31; } else if n == 32 { return 32; } else if is(33) { return 33; }
  else { return -1; }
}

@compute @workgroup_size(1)
fn main() { n = classify(); }

// spirv-count: 35 OpReturnValue %int_\w+\n%\w+ = OpLabel\n(?!.*OpLoad)
// spirv-count: 22 OpLogicalAnd
// spirv-count: 11 OpPhi
