// The kill comes before each return of the entry point, and after whatever its value may discard
// or give to a neighbour.

// args: --dump-after helper-invocations

fn shade(x: f32) -> f32 {
  if x > 1 { discard; }
  return x;
}

@fragment
fn with_value(@builtin(front_facing) front: bool, @location(0) x: f32) -> @location(0) f32 {
  let slope = dpdx(x);
  if front { return slope; }
  return shade(x);
}

@fragment
fn with_derivative(@location(0) x: f32) -> @location(0) f32 {
  discard;
  return dpdx(x);
}

@fragment
fn without_value(@location(0) x: f32) {
  shade(x);
  if x < 0 { return; }
}
