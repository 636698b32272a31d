// Two types whose sizes are more than a name differ, however alike they look.
override n = 4;
var<workgroup> tile: array<i32, n * 2>;

fn clear(p: ptr<workgroup, array<i32, n * 2>>) {}
fn f() { clear(&tile); }
//             ^^^^^ error: the argument must be 'ptr<workgroup, array<i32, n * 2>>', but this is 'ptr<workgroup, array<i32, n * 2>>'
// note: each use of this size makes a new type; declare one 'alias' for both
// note@5:10+1: it is passed to 'p', here
