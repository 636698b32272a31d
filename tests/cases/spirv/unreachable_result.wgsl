// In a function with a result, a block that cannot be reached returns zero.
fn pick(x: u32) -> u32 {
  switch x {
    case 1 { return 5; }
    default { return 6; }
  }
}

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u) { _ = pick(id.x); }

// spirv: OpReturnValue %uint_0
// spirv-not: OpUnreachable
