// The use is reported once, though two entry points reach it.
fn synchronize() {
  workgroupBarrier();
//^^^^^^^^^^^^^^^^ error: 'workgroupBarrier' can be used only in a compute shader, not in a fragment shader
}

fn finish() {
  synchronize();
//^^^^^^^^^^^ note: 'finish' calls 'synchronize' here
}

@fragment
fn first() {
  finish();
//^^^^^^ note: the entry point 'first' calls 'finish' here
}

@fragment
fn second() {
  synchronize();
}
