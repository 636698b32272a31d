// A loop that may not end counts down two words, and leaves when the high one is empty.
@group(0) @binding(0) var<storage, read_write> data: u32;

@compute @workgroup_size(1)
fn main() {
  while data != 1 { data = data * 3 + 1; }
}

// args:
// spirv: (%\w+) = OpPhi %uint %uint_4294967295 %\w+ (%\w+) .*\n(%\w+) = OpPhi %uint %uint_4294967295 %\w+ (%\w+) (?:.*\n)+?OpLoopMerge (%\w+) (?:.*\n)+?\2 = OpISub %uint \1 %uint_1\n\4 = OpISub %uint \3 .*\n(%\w+) = OpIEqual %bool \4 %uint_0\nOpBranchConditional \6 \5
// args: --no-guard loop-bounds
// spirv-not: OpPhi
