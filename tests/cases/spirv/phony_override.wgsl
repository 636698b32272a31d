override unused = 1234u;

@compute @workgroup_size(1) fn main() { _ = unused; }
// spirv-not: 1234
