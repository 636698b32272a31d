// Each of these steps a counter toward its bound and cannot wrap, or never repeats.
@group(0) @binding(0) var<storage, read_write> n: i32;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < n; i++) { n += 2; }
  for (var i = n; i > n / 2; i--) {}
  for (var i = 0u; i <= 0xfffffff0; i += 15) {}
  for (var i = 0; i < 9 && n > 0; i = i + 4) { continue; }
  var k = n;
  k *= 2;
  while k >= 0 { k -= 1; }
  loop {
    if k < 5 {} else { break; }
    continuing { k++; }
  }
  loop { break; }
}

// spirv-count: 7 OpLoopMerge
// spirv-not: OpPhi %uint
