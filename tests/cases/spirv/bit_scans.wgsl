@group(0) @binding(0) var<storage, read_write> i: vec4i;
@group(0) @binding(1) var<storage, read_write> u: u32;

@compute @workgroup_size(1)
fn main() {
  i.x = countLeadingZeros(i.x);
  i.y = countTrailingZeros(i.y);
  i.z = firstLeadingBit(i.z);
  u = firstLeadingBit(u);
}

// spirv: (%\w+) = OpExtInst .* FindUMsb .*\n.*OpISub %uint %uint_31 \1$
// spirv: (%\w+) = OpExtInst .* FindILsb .*\n.* UMin \1 %uint_32$
// spirv: OpExtInst %int .* FindSMsb
// spirv: OpExtInst %uint .* FindUMsb
