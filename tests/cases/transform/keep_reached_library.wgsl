// As WGSL, a module with no entry point keeps everything.
// args: --format wgsl
var<private> total: i32;
fn add(x: i32) { total += x; }
