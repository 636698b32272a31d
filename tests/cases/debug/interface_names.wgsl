// Each input and output has a name of its own.
struct A { @location(0) color: vec4f }
struct B { @location(1) color: vec4f }

@fragment
fn main(a: A, b: B) -> A { return A(a.color + b.color); }

// args: -g
// spirv-count: 1 OpName %\w+ "color"
// spirv-count: 2 OpName %\w+ "color\.\d+"
