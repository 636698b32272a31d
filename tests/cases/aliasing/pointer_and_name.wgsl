var<private> total: i32;

fn read_total() -> i32 { return total; }
fn clear_total() { total = 0; }

fn put(p: ptr<private, i32>) { *p = read_total(); }
fn take(p: ptr<private, i32>) -> i32 {
  clear_total();
  return *p;
}

fn main() {
  put(&total);
  //  ^^^^^^ error: 'put' writes 'total' through this pointer, and also reads it by name
  // note@3:33+5: 'read_total' reads 'total' here
  // note: use only the pointer, or pass a pointer to a copy
  _ = take(&total);
  //       ^^^^^^ error: 'take' reads 'total' through this pointer, and also writes it by name
  // note@4:20+5: 'clear_total' writes 'total' here
  // note: use only the pointer, or pass a pointer to a copy
}
