var<private> noise: u32;

fn spoil(p: ptr<function, u32>) { *p = noise; }
fn reset(p: ptr<function, u32>) { *p = 0; }
fn wait_if(p: ptr<function, u32>) {
  if *p > 0 { workgroupBarrier(); }
  //          ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^ note: this branch depends on what 'p' points to
}

fn whole() {
  var x = noise;
  reset(&x);
  wait_if(&x);
  spoil(&x);
  wait_if(&x);
  //      ^^ note: this argument depends on 'x'
  // note@15:9+2: 'x' depends on '*p'
  // note@3:35+2: '*p' depends on 'noise', which is in writable 'private' memory and so may differ between invocations
  // note: call it before the branch, or make the condition uniform
}

// Resetting one element says nothing of the others.
fn part() {
  var pair = array(noise, noise);
  reset(&pair[0]);
  if pair[1] > 0 { workgroupBarrier(); }
  //               ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^^^^ note: this branch depends on 'pair'
  // note@25:7+4: 'pair' depends on 'noise', which is in writable 'private' memory and so may differ between invocations
  // note: call it before the branch, or make the condition uniform
}

// The call may not happen.
fn clear(p: ptr<function, u32>) -> bool {
  *p = 0;
  return true;
}
fn skipped(flag: bool) {
  var y = noise;
  _ = flag && clear(&y);
  if y > 0 { workgroupBarrier(); }
  //         ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^ note: this branch depends on 'y'
  // note@40:7+1: 'y' depends on 'noise', which is in writable 'private' memory and so may differ between invocations
  // note: call it before the branch, or make the condition uniform
}
