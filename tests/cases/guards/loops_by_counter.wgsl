@group(0) @binding(0) var<uniform> n: u32;
@group(0) @binding(1) var<storage, read_write> sum: u32;

@compute @workgroup_size(1)
fn ends(@builtin(local_invocation_index) first: u32) {
  for (var i = 0u; i < 64; i += 4) { sum += i; }
  for (var k = 128u; k > 0; k >>= 1) { sum += k; }
  for (var k = n; k != 0; k /= 10) { sum += k; }
  for (var k = 1u; k < 1000; k *= 3) { sum += k; }
  for (var i = first; i < n / 2; i += (n & 7) + 1) { sum += i; }
  let count = n;
  for (var i = 0u; i != count; i++) { sum += i; }
  var j = 0u;
  loop { sum += j; continuing { j++; break if j >= 9; } }
}

// Either of these loops goes on for ever if it wraps, so its bound is held to where it cannot.
@compute @workgroup_size(1)
fn limited() {
  for (var i = 0u; i < n; i += 64) { sum += i; }
  for (var i = 0; i <= i32(n) && n > 2; i++) { sum++; }
}

// Each of these may end after it has wrapped, but within 2^32 iterations.
@compute @workgroup_size(1)
fn one_word() {
  for (var i = 0u; i < n; i += 3) { sum += i; }
  for (var i = 0u; i < 9; i += n) { sum += i; }
}

// args: -e ends
// spirv-not: OpPhi|UMin
// args: -e limited
// spirv: UMin %\w+ %uint_4294967232
// spirv: SMin %\w+ %int_2147483646
// spirv-not: OpPhi
// args: -e one_word
// spirv-count: 2 OpPhi
