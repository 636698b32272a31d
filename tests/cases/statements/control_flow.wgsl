fn f(n: i32) {
  if n {}
  // ^ error: a condition must be 'bool', but this is 'i32'
  // note: convert it with 'bool(...)'
  while 1 {}
  //    ^ error: a condition must be 'bool', but this is 'AbstractInt'
  // note: convert it with 'bool(...)'
  loop {}
  // error@8:3+4: this loop never ends: it needs a 'break' or a 'return'
  loop {
    if n > 0 { continue; }
    //         ^^^^^^^^ error: this 'continue' skips the declaration of 'step', which 'continuing' uses
    // note@16:15+4: it is used here; declare it before the 'continue'
    let step = 1;
    continuing {
      if n == step { break; }
      //             ^^^^^ error: 'break' cannot leave a 'continuing' block: end it with 'break if'
      if n == 2 { continue; }
      //          ^^^^^^^^ error: 'continue' cannot be in a 'continuing' block
      if n == 3 { return; }
      //          ^^^^^^ error: 'return' cannot be in a 'continuing' block
    }
  }
  if n > 0 { break; }
  //         ^^^^^ error: 'break' must be in a loop or a switch
  if n > 0 { continue; }
  //         ^^^^^^^^ error: 'continue' must be in a loop
  return 1;
  //     ^ error: 'f' has no return type, so it cannot return a value
}

fn g(n: i32) -> f32 {
  if n > 0 { return; }
  //         ^^^^^^ error: this must return a value of type 'f32'
  return n;
  //     ^ error: the returned value must be 'f32', but this is 'i32'
  // note: convert it with 'f32(...)'
}
