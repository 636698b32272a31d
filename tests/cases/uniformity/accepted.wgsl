// spirv: OpControlBarrier
@group(0) @binding(0) var<storage, read_write> data: array<u32>;
@group(0) @binding(1) var<uniform> count: u32;
var<workgroup> shared_count: u32;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32, @builtin(workgroup_id) group: vec3u) {
  // Invocations meet again after a statement that none can jump out of.
  if lane == 0 { shared_count = data[0]; }
  loop { if lane < data[1] { break; } }
  switch lane { case 0: { break; } default: {} }
  workgroupBarrier();

  for (var i = group.x; i < count + arrayLength(&data); i++) { workgroupBarrier(); }
  if workgroupUniformLoad(&shared_count) > 0 { workgroupBarrier(); }

  // A full assignment forgets the old value.
  var x = lane;
  x = count;
  if x > 0 { workgroupBarrier(); }

  // Only the first condition decides who returns.
  if count == 0 { return; } else if lane == 0 { data[0] = 1; }
  workgroupBarrier();

  // A value that leaves by `return` does not reach what follows.
  if count == 1 {
    x = lane;
    return;
  }
  if x > 0 { workgroupBarrier(); }

  // Unreachable code is not analyzed.
  if lane > 0 {
    return;
    workgroupBarrier();
  }
}
