@compute @workgroup_size(1)
fn main() {
  discard;
//^^^^^^^ error: 'discard' can be used only in a fragment shader, not in a compute shader
}
