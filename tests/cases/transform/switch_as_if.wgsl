var<private> x: i32;

@compute @workgroup_size(1)
fn main() {
  switch x { case 0, 1, 255 { x = 1; } default { x = 2; } }
  switch x + 1 {
    case -5, 7, 1000000 { x = 3; }
    case 8, default { x = 4; }
    case 9 { x = 5; }
  }
  loop {
    switch x {
      case 0, 1000 { if x > 0 { break; } continue; }
      default { return; }
    }
    switch x { case 0, 1000, default { x = 6; } }
    switch x { case -999, 1000 { if true { return; } break; } default {} }
  }
}

// args: --device powervr --dump-after switch-as-if
// args: --device powervr
// spirv-not: OpSwitch .* 1000
// args:
// spirv-count: 4 OpSwitch .* 1000
