var<private> seed: u32;

fn random() -> u32 {
  return seed * 1664525;
}

fn second(a: u32, b: u32) -> u32 { return b; }

fn main() {
  if second(random(), 1) > 0 { workgroupBarrier(); }
  if second(1, random()) > 0 { workgroupBarrier(); }
  //                           ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
  // ^^^^^^^^^^^^^^^^^^^^^^^ note: this branch depends on the result of 'random'
  // note@4:10+14: the result of 'random' depends on 'seed', which is in writable 'private' memory and so may differ between invocations
  // note: call it before the branch, or make the condition uniform
}
