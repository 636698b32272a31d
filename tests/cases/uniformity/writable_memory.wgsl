var<workgroup> done: bool;
@group(0) @binding(0) var<storage, read_write> counter: atomic<u32>;
@group(0) @binding(1) var image: texture_storage_2d<r32uint, read_write>;

fn by_name() {
  if done { workgroupBarrier(); }
  //        ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^ note: this branch depends on 'done', which is in writable 'workgroup' memory and so may differ between invocations
  // note: 'workgroupUniformLoad' reads 'done' as a uniform value
  // note: call it before the branch, or make the condition uniform
}

fn by_pointer(p: ptr<private, bool>) {
  if *p { workgroupBarrier(); }
  //      ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^ note: this branch depends on '*p', which is in writable 'private' memory and so may differ between invocations
  // note: call it before the branch, or make the condition uniform
}

fn by_atomic() {
  if atomicLoad(&counter) > 0 { workgroupBarrier(); }
  //                            ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^^^^^^^^^^^^^^^^^ note: this branch depends on the result of 'atomicLoad', which may differ between invocations
  // note: call it before the branch, or make the condition uniform
}

fn by_texture() {
  if textureLoad(image, vec2(0)).x > 0 { workgroupBarrier(); }
  //                                     ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ note: this branch depends on the result of 'textureLoad', which may differ between invocations
  // note: call it before the branch, or make the condition uniform
}
