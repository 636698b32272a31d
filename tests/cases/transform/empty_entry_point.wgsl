// The note is on the function that looks most like an entry point, and that nothing calls.
// args: --dump-after empty-entry-point
// spirv: OpEntryPoint GLCompute %\w+ "woad_no_entry_point"
// warning: there is no entry point, so the SPIR-V does nothing
struct Varying { @builtin(position) at: vec4f }
var<private> unused: i32;
fn main_helper() { unused = 1; }
fn twice(x: i32) -> i32 { return x * 2; }
fn shade() -> Varying { main_helper(); return Varying(); }
// ^^^^^ note: this function needs '@vertex', '@fragment' or '@compute' to be one
