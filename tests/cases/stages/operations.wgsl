enable subgroups;

@vertex
fn vertex() -> @builtin(position) vec4f {
  let sum = subgroupAdd(1.0);
  //        ^^^^^^^^^^^ error: 'subgroupAdd' can be used only in a fragment or compute shader, not in a vertex shader
  return vec4f(dpdx(sum));
  //           ^^^^ error: 'dpdx' can be used only in a fragment shader, not in a vertex shader
}

@fragment
fn fragment() {
  storageBarrier();
//^^^^^^^^^^^^^^ error: 'storageBarrier' can be used only in a compute shader, not in a fragment shader
}
