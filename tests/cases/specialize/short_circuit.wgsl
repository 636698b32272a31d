// A specialization constant may skip the side that fails, so that is no error.
override on: bool;
override d: i32;
@fragment fn main() { if on && 1 / d > 0 { discard; } }

// args: --spec-constants --override d=0
// spirv-not: OpSDiv
