// Each return flips the position. Other outputs, and a fragment's position, stay.

// args: --flip-y --dump-after flip-y

struct Corner { @builtin(position) at: vec4f, @location(0) color: vec4f }

@vertex
fn place(@location(0) at: vec4f) -> Corner {
  if at.w == 0 { return Corner(vec4(1, 2, 3, 4), at); }
  return Corner(at, at);
}

@fragment
fn shade(corner: Corner) -> @location(0) vec4f { return corner.at; }
