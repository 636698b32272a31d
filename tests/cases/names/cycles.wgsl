const a = b + 1;
//    ^ error: 'a' depends on itself
// note@5:7+1: it does so through 'b'
// note@6:7+1: it does so through 'c'
const b = c + 1;
const c = a + 1;
struct Node { next: Node }
//     ^^^^ error: 'Node' depends on itself

fn ping() { pong(); }
// ^^^^ error: 'ping' calls itself, and WGSL has no recursion
// note@13:4+4: it does so through 'pong'
fn pong() { ping(); }
