// args: --dump-after empty-entry-point
// spirv: OpEntryPoint GLCompute %\w+ "main"
var<private> unused: i32;
fn helper() { unused = 1; }
