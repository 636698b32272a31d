fn a() { workgroupBarrier(); }
//       ^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' needs uniform control flow
fn b() { a(); }
//       ^ note: it is reached through this call of 'a'
fn c() { b(); }
//       ^ note: it is reached through this call of 'b'
fn d() { c(); }
//       ^ note: it is reached through this call of 'c'
fn e() { d(); }
//       ^ note: it is reached through this call of 'd'
fn f() { e(); }
//       ^ note: it is reached through this call of 'e'
// note: 3 more calls lead there
fn g() { f(); }
fn h() { g(); }
fn i() { h(); }

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  let v1 = lane;
  let v2 = v1;
  let v3 = v2;
  let v4 = v3;
  let v5 = v4;
  let v6 = v5;
  let v7 = v6;
  if v7 > 0 { i(); }
  //          ^ note: it is reached through this call of 'i'
  // ^^^^^^ note: this branch depends on 'v7'
  // note@26:7+2: 'v7' depends on 'v6'
  // note@25:7+2: 'v6' depends on 'v5'
  // note@24:7+2: 'v5' depends on 'v4'
  // note@23:7+2: 'v4' depends on 'v3'
  // note@22:7+2: 'v3' depends on 'lane', which differs between invocations
  // note: call it before the branch, or make the condition uniform
}
