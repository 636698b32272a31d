// Each of these can wrap, skip its step, or undo it.
@group(0) @binding(0) var<storage, read_write> n: i32;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i <= n; i++) {}
  for (var i = 0; i < n; i += 2) {}
  for (var i = 9u; i >= 0; i--) {}
  for (var i = 0u; i <= 0xfffffff0; i += 16) {}
  for (var i = 0; i < 9; i += n) {}
  for (var i = 0; i < 9; i++) { i -= n; }
  for (var i = 0; i < 9; i++) { let p = &i; *p = 0; }
  for (var i = 0; i < 9; i += 0) {}
  var k = 0;
  while k < 9 {
    if n > 0 { continue; }
    k++;
  }
}

// spirv-count: 9 OpLoopMerge
// spirv-count: 18 OpPhi %uint
