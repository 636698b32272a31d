// Only what a discarding entry point reaches is guarded. The others leave the flag false.

// args: --dump-after helper-invocations

@group(0) @binding(0) var<storage, read_write> data: array<u32, 3>;

fn for_all() { data[0] = 1; }
fn for_others() { data[1] = 1; }

@fragment
fn discards() {
  discard;
  for_all();
}

@fragment
fn keeps() {
  for_all();
  for_others();
}

@compute @workgroup_size(1)
fn computes() {
  for_all();
  data[2] = 1;
}
