// args: --withhold unrestricted_pointer_parameters
fn clear(p: ptr<function, i32>) { *p = 0; }

fn main() {
  var single = 1;
  var pair = array(1, 2);
  let whole = &*&single;
  let part = &pair[0];
  clear(whole);
  clear(part);
  //    ^^^^ error: passing a pointer to part of 'pair' needs the 'unrestricted_pointer_parameters' language extension, which is not available
}
