// The offset is at most 32, and the count at most what is left of the word.
@group(0) @binding(0) var<storage, read_write> u: vec4u;

@compute @workgroup_size(1)
fn main() {
  u.x = extractBits(u.x, u.y, u.z);
  u.x = insertBits(u.x, u.w, u.y & 31, 2);
  u.x = extractBits(u.x, u.y & 24, 8);
}

// args:
// spirv: (%\w+) = OpExtInst .* UMin %\w+ %uint_32\n(%\w+) = OpISub %uint %uint_32 \1\n(%\w+) = OpExtInst .* UMin %\w+ \2\n.*OpBitFieldUExtract .* \1 \3$
// spirv: (%\w+) = OpExtInst .* UMin %uint_2 .*\n.*OpBitFieldInsert .* \1$
// spirv: OpBitFieldUExtract .* %uint_8$
// spirv-count: 3 UMin
// args: --no-guard bit-ranges
// spirv-not: UMin
