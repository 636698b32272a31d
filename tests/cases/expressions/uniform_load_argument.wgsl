var<private> a: u32;
fn f() {
  _ = workgroupUniformLoad(&a);
  //  ^^^^^^^^^^^^^^^^^^^^^^^^ error: no overload of 'workgroupUniformLoad' takes (ptr<private, u32>)
  // note: candidate: workgroupUniformLoad(ptr<workgroup, a constructible type>)
  // note: candidate: workgroupUniformLoad(ptr<workgroup, atomic<S>>), where S is i32 or u32
}
