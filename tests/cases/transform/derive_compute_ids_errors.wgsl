// args: --derive-compute-ids=local-id,local-index
// error: 'local_invocation_id' and 'local_invocation_index' cannot each be derived from the other; choose one

@compute @workgroup_size(1)
fn main() {}
