var<workgroup> total: u32;

fn read() -> u32 {
  return total;
  //     ^^^^^ error: the workgroup variable 'total' can be used only in a compute shader, not in a fragment shader
}

@fragment
fn main() {
  _ = read();
  //  ^^^^ note: the entry point 'main' calls 'read' here
}
