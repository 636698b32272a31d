// Each of these can wrap, skip its step, or undo it.
@group(0) @binding(0) var<storage, read_write> n: i32;

fn reset(p: ptr<function, i32>) { *p = 0; }

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i <= n; i++) {}
  for (var i = 0; i < n; i += 2) {}
  for (var i = 9u; i >= 0; i--) { if n > 0 { break; } }
  for (var i = 0u; i <= 0xfffffff0; i += 16) { if n > 0 { return; } }
  for (var i = 0; i < 9; i += n) {}
  for (var i = 0; i < 9; i++) { i -= n; }
  for (var i = 0; i < 9; i++) { let p = &i; *p = 0; }
  for (var i = 0; i < 9; i += 0) { if n > 0 { break; } }
  for (var i = u32(n); i < 9; i *= 2) { if n > 0 { break; } }
  for (var i = n; i != 0; i >>= 1) { if n > 0 { break; } }
  for (var i = 0; i != n; i++) {}
  for (var i = 0; i < 9; i++) { reset(&i); }
  var k = 0;
  while k < 9 {
    if n > 0 { continue; }
    k++;
  }
}

// spirv-count: 13 OpLoopMerge
// spirv-count: 26 OpPhi %uint
