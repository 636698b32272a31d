// What follows an empty counter must be defined too, or a driver could reason the counter away.
fn search(start: u32) -> u32 {
  var n = start;
  loop {
    if n == 1 { return n; }
    n = n * 3 + 1;
  }
}

@compute @workgroup_size(1)
fn main() { _ = search(7); }

// spirv: OpReturnValue %uint_0
// spirv-not: OpUnreachable
