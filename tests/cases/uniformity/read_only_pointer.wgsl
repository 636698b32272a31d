// What a pointer into read-only memory refers to is only as uniform as the pointer.
@group(0) @binding(0) var<storage> table: array<u32>;

fn fetch(p: ptr<storage, u32>) -> u32 { return *p; }

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  if fetch(&table[0]) > 0 { workgroupBarrier(); }
  if fetch(&table[lane]) > 0 { workgroupBarrier(); }
  //                           ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^^^^^^^^^^^^^^^^ note: this branch depends on 'lane', which differs between invocations
  // note: call it before the branch, or make the condition uniform
}
