fn copy(destination: ptr<function, i32>, source: ptr<function, i32>) {
  *destination = *source;
}

fn forward(a: ptr<function, i32>, b: ptr<function, i32>) {
  let renamed = a;
  copy(renamed, b);
}

fn main() {
  var pair = array(1, 2);
  forward(&pair[0], &pair[1]);
  //                ^^^^^^^^ error: two arguments point into 'pair', and 'forward' writes through 'a'
  //      ^^^^^^^^ note: the other argument is here
  // note: pass a pointer to a copy for one of them
}
