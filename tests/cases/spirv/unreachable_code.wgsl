// Code that cannot run is dropped, with whatever only it uses.
var<private> n: i32;
fn dead() -> i32 { return 999; }

fn both_return() -> i32 {
  if n > 0 { return 1; } else { return 2; }
  return dead();
}

@compute @workgroup_size(1)
fn main() {
  if false { n = dead(); } else if true { n = both_return(); } else { n = dead(); }
  loop {
    switch n {
      case 1, 2: { break; n = dead(); }
      default: { return; }
    }
    break;
    continuing { n = dead(); }
  }
}

// spirv-not: 999
// spirv-count: 2 OpSelectionMerge
