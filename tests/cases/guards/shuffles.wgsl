// An id is masked by the subgroup's size, and what is read from an invocation that is not active is
// replaced.
enable subgroups;
@group(0) @binding(0) var<storage, read_write> data: vec2i;

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) id: vec3u) {
  data.x = subgroupShuffle(data.x, data.y) + subgroupShuffleXor(data.x, id.x) +
           subgroupShuffleUp(data.x, 64) + subgroupShuffleDown(data.x, 3);
  data.y = subgroupBroadcast(data.y, 9) + quadSwapY(data.y) + quadBroadcast(data.y, 1);
}

// args:
// spirv-count: 3 (%\w+) = OpSelect %uint .*\n.*OpGroupNonUniformShuffle .* \1$
// spirv-count: 3 (%\w+) = OpGroupNonUniform(?:ShuffleXor|Quad)\w* %int %uint_3 (%\w+) .*\n.*OpSelect %int %\w+ \1 \2$
// spirv: (%\w+) = OpGroupNonUniformBroadcast %int .*\n.*OpSelect %int %\w+ \1 %int_0$
// spirv-count: 1 OpGroupNonUniformBallot
// args: --no-guard shuffle-bounds
// spirv-not: OpBitwiseAnd|OpGroupNonUniformBallot|OpSelect
// spirv: OpGroupNonUniformShuffleUp
