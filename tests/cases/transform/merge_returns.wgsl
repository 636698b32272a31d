var<private> x: i32;

fn guards() -> i32 {
  if x < 0 { return 1; } else if x == 1 { return 2; }
  let y = x * 2;
  if y > 9 { return y; }
  return 3;
}

fn nested() {
  if x > 0 {
    if x > 5 { return; }
    x++;
  }
  x *= 2;
}

fn search() -> i32 {
  for (var i = 0; i < 4; i++) {
    switch x {
      case 1 { return i; }
      default {}
    }
    x--;
  }
  return -1;
}

fn single() -> i32 { { return x; } }

@compute @workgroup_size(1)
fn main() {
  nested();
  x = guards() + search() + single();
  workgroupBarrier();
}

// args: --dump-after merge-returns
// args:
// spirv-count: 5 OpReturn
