// None of these loops keeps its index in range.
@group(0) @binding(0) var<storage, read_write> a: array<i32, 16>;

fn skip(p: ptr<function, i32>) { *p += 16; }

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i <= 16; i++) { a[i] = 1; }
  for (var i = a[0]; i < 16; i++) { a[i] = 2; }
  for (var i = 0; i < 16; i--) { a[i] = 3; }
  for (var i = 0; i < 16; i++) { i *= 2; a[i] = 4; }
  for (var i = 0; i < 16; i++) { skip(&i); a[i] = 5; }
  for (var i = 0; i < 16; i += 0x7ffffff8) { a[i] = 6; }
  for (var i = 0; i < 16 || a[0] > 0; i++) { a[i] = 7; }
  var after = 0;
  while after < 16 { after++; }
  a[after] = 8;
  var stepped = 0;
  loop {
    if stepped >= 16 { break; }
    continuing {
      stepped++;
      a[stepped] = 9;
    }
  }
  var restarted = 0;
  restarted = -5;
  for (; restarted < 16; restarted++) { a[restarted] = 10; }
}

// spirv-count: 10 UMin %\w+ %uint_15
