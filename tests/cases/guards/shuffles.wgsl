// An id is masked by the subgroup's size, which is at least 4.
enable subgroups;
@group(0) @binding(0) var<storage, read_write> data: vec2i;

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) id: vec3u) {
  data.x = subgroupShuffle(data.x, data.y) + subgroupShuffleXor(data.x, id.x) +
           subgroupShuffleUp(data.x, 64) + subgroupShuffleDown(data.x, 3);
}

// args:
// spirv: (%\w+) = OpGroupNonUniformBallotBitCount .*\n(%\w+) = OpISub %uint \1 %uint_1\n(%\w+) = OpBitwiseAnd .* \2\n.*OpGroupNonUniformShuffle .* \3$
// spirv: (%\w+) = OpBitwiseAnd .*\n.*OpGroupNonUniformShuffleXor .* \1$
// spirv: (%\w+) = OpBitwiseAnd %uint %uint_64 .*\n.*OpGroupNonUniformShuffleUp .* \1$
// spirv: OpGroupNonUniformShuffleDown .* %uint_3$
// args: --no-guard shuffle-bounds
// spirv-not: OpBitwiseAnd|Ballot
