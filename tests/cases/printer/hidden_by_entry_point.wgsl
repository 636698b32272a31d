// An entry point cannot be renamed to make way for a type.
// args: --format wgsl
var<private> x = 1.0;
@fragment fn f32() { x = 2; }
//           ^^^ error: this hides the predeclared 'f32', which the WGSL output needs; rename it
