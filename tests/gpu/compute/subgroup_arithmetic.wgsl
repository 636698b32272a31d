// Four invocations, which every subgroup size can hold, with the values 3, 5, 6 and 7 by their id.
enable subgroups;

struct Results {
  sums: array<vec4u, 4>,
  products: array<vec4f, 4>,
  bits: vec4u,
  extremes: vec4i,
  votes: vec4u,
  vector: vec2f,
}

@group(0) @binding(0) var<storage, read_write> out: Results;

@compute @workgroup_size(4)
fn main(@builtin(subgroup_invocation_id) id: u32) {
  let n = array(3u, 5u, 6u, 7u)[id];
  let x = f32(n);
  out.sums[id] = vec4(subgroupAdd(n), subgroupExclusiveAdd(n), subgroupInclusiveAdd(n), 0);
  out.products[id] = vec4(subgroupMul(x), subgroupExclusiveMul(x), subgroupInclusiveMul(x), 0);

  let bits = vec4(subgroupAnd(n | 8), subgroupOr(n), subgroupXor(n), subgroupMax(n << 29) >> 29);
  let signed = i32(n) - 5;
  let extremes = vec4(subgroupMin(signed), subgroupMax(signed), i32(subgroupMin(-x)), subgroupMul(signed + 3));
  let votes = vec4(u32(subgroupAll(n > 3)), u32(subgroupAny(n > 6)), subgroupBallot(n % 2 == 1).x, subgroupBroadcastFirst(n));
  let vector = subgroupAdd(vec2(x, 0.5));
  if subgroupElect() {
    out.bits = bits;
    out.extremes = extremes;
    out.votes = votes;
    out.vector = vector;
  }
}

// buffer: out size=192
// dispatch:
// expect: out = u32 21 0 3 0, 21 3 8 0, 21 8 14 0, 21 14 21 0,
//   f32 630 1 3 0, 630 3 15 0, 630 15 90 0, 630 90 630 0,
//   u32 8 7 7 7, i32 -2 2 -7 60, u32 0 1 0xb 3, f32 21 2
