// The right side is skipped unless evaluating it could do no harm.
var<private> own: array<bool, 4>;
@group(0) @binding(0) var<storage, read_write> common_count: u32;

fn harmless(a: bool, x: f32) -> bool { return (a && x > 0) || own[1]; }
fn calls(a: bool) -> bool { return a || harmless(a, 1); }
fn indexes(a: bool, i: i32) -> bool { return a && own[i]; }
fn may_race(a: bool) -> bool { return a && common_count > 0; }

@compute @workgroup_size(1)
fn main() { own = array(harmless(true, 0), calls(true), indexes(true, 1), may_race(true)); }

// spirv: OpLogicalAnd(?:.*\n){3}.*OpLogicalOr
// spirv: OpSelectionMerge (%\w+) None\nOpBranchConditional %\w+ \1 (%\w+)\n\2 = OpLabel\n.*OpFunctionCall
// spirv: OpSelectionMerge (%\w+) None\nOpBranchConditional %\w+ (%\w+) \1\n\2 = OpLabel\n.*\n.*UMin
// spirv-count: 3 OpPhi %bool
