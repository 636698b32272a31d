// Only a view of every component of a whole variable replaces what the variable held.

fn reset(p: ptr<function, vec2u>) { p.yx = vec2(0); }

@compute @workgroup_size(4)
fn full(@builtin(local_invocation_id) id: vec3u) {
  var a = id;
  a.zxy = vec3(0);
  var b = id;
  let p = &b;
  p.xxyz.wzy = vec3(0);
  var c = id.xy;
  reset(&c);
  if a.x + b.x + c.x == 0 { workgroupBarrier(); }
}
