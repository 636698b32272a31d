// A fragment's x and y fit any integer, so they are converted with no clamp. Its z and w need not.
struct Varying { @builtin(position) position: vec4f }

@fragment
fn main(in: Varying) -> @location(0) vec4i {
  let xy = floor(in.position.xy);
  return vec4(vec2i(xy), vec2i(in.position.yw)) + i32(u32(in.position.x));
}

// spirv-count: 1 NClamp
// spirv-count: 3 OpConvertFTo
