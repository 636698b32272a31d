// Specialized sizes: every element is zeroed, whatever the last dispatch left, and an index is
// clamped against the length that the pipeline has.
// args: --spec-constants --override rows=2 --derive-compute-ids=global-id,local-index
// args: --spec-constants --override rows=2 --derive-compute-ids=local-id
// args: --spec-constants --override rows=2 -g
// args: --spec-constants --override rows=2 --target-env vulkan1.0
// args: --spec-constants --override rows=2 --target-env vulkan1.3
@id(0) override width = 1;
@id(1) override n = 1u;
override rows: u32;
override cells = max(n, 2) * rows;

struct Cell { count: atomic<u32>, parts: array<u32, 20> }
var<workgroup> line: array<u32, cells>;
var<workgroup> grid: array<Cell, n * rows>;
@group(0) @binding(0) var<storage, read_write> out: array<u32, 5>;

fn fill(p: ptr<workgroup, array<u32, cells>>) -> u32 {
  var sum = 0u;
  for (var i = 0u; i < cells; i++) {
    let q = p;
    sum += q[i];
    q[i] = i + 1;
  }
  return sum;
}

@compute @workgroup_size(width, 2)
fn main(@builtin(global_invocation_index) index: u32, @builtin(local_invocation_index) local: u32) {
  atomicAdd(&grid[0].count, 1);
  workgroupBarrier();
  if index == u32(width) * 2 - 1 { out[4] = local; }
  if index != 0 { return; }
  out[0] = atomicLoad(&grid[0].count);
  out[1] = fill(&line);
  out[2] = line[1000];
  for (var i = 0u; i < n * rows; i++) {
    out[3] += grid[i].parts[0] + grid[i].parts[19];
    grid[i].parts[0] = 1;
    grid[i].parts[19] = 1;
  }
}

// buffer: out size=20
// dispatch:
// expect: out = 2 0 4 0 1
// specialize: 0 = i32 3
// specialize: 1 = u32 25
// dispatch:
// dispatch:
// expect: out = 6 0 50 0 5
