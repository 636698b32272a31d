// Each kind of statement keeps its form.
// args: --format wgsl

var<workgroup> total: atomic<u32>;

@must_use fn pure() -> i32 { return 1; }
fn impure() -> i32 { return 2; }

@compute @workgroup_size(8, 1, 1)
fn main(@builtin(local_invocation_index) n: u32) {
  const step = 2;
  const_assert step > 0;
  var x: i32;
  for (var i = 0; i < 4; i++) { x += i * step; }
  for (x = 0; ; impure()) { break; }
  for (; x < 9; x <<= 1) { continue; }
  for (; x > 0;) { x--; }
  while (x < 3) { x = x + 1; }
  loop {
    let next = x + 1;
    continuing {
      x = next;
      break if x > 7;
    }
  }
  if (n == 0) {} else if (n == 1) { return; } else { { _ = pure(); } }
  switch (x) {
    case 1, 2 { _ = impure(); }
    case 3, default { atomicAdd(&total, 1); }
  }
  switch (n) { default {} }
}
