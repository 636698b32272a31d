// A loop's test and its starting value bound its counter.
@group(0) @binding(0) var<storage, read_write> a: array<i32, 16>;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) {
  for (var i = 0; i < 16; i++) { a[i] = 1; }
  for (var i = 15; i >= 0; i -= 3) { a[i] = 2; }
  for (var i = id.x; i <= 15; i = i + 2) { a[i] = 3; }
  for (var row = 0u; row < 4; row++) {
    for (var column = 0u; column <= row; column++) { a[row * 4 + column] = 4; }
  }
  var k: i32;
  loop {
    if !(k < 16) { break; }
    a[k] = 5;
    k++;
  }
}

// spirv-not: UMin
