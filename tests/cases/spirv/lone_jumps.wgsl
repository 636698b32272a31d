// A test that only leaves or repeats a loop is one branch, with no selection around it.
var<private> n: i32;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 8; i++) {
    if n == 1 { continue; }
    if n == 2 {} else { break; }
    n++;
  }
}

// spirv: OpLoopMerge (%\w+) (%\w+) None\nOpBranchConditional %\w+ %\w+ \1\n(?:.*\n)+?OpBranchConditional %\w+ \2 %\w+\n(?:.*\n)+?OpBranchConditional %\w+ %\w+ \1$
// spirv-not: OpSelectionMerge
