// args: --clamp-frag-depth 0 --dump-after clamp-frag-depth

struct Pixel { @builtin(frag_depth) depth: f32, @location(0) gray: f32 }

@fragment
fn with_depth(@location(0) z: f32) -> Pixel {
  if z < 0 { return Pixel(2, z); }
  return Pixel(z, z);
}

@fragment
fn without_depth(@location(0) z: f32) -> @location(0) f32 { return z; }
