// Nor can an override whose name is its key.
// args: --spec-constants --format wgsl
@id(1) override u32 = 1u;
override i32 = 1;
//       ^^^ error: this hides the predeclared 'i32', which the WGSL output needs; rename it
@fragment fn main() { var x = vec2(u32)[i32]; }
