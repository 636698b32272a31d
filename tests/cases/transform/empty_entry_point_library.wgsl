// Nothing here looks like an entry point, so the warning has no note.
// warning: there is no entry point, so the SPIR-V does nothing
fn twice(x: i32) -> i32 { return x * 2; }
