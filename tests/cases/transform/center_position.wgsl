struct Varying {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(linear, sample) x: f32,
}

@vertex fn corner() -> Varying { return Varying(); }
@fragment fn centered(in: Varying) -> @location(0) vec4f { return in.position; }
@fragment fn sampled(in: Varying, @builtin(sample_index) i: u32) -> @location(0) vec4f { return in.position; }

// args: --position-location 3 --dump-after center-position
// args: -e centered
// spirv: OpDPdxFine
// args: -e centered --position-location 3
// spirv: Location 3
// spirv: InterpolateAtOffset
// args: -e sampled --position-location 3
// spirv-not: Floor|Location 3
// args: -e corner --position-location 0
// error@3:45+1: 'x' is at location 0, which was given for the position; choose a location that neither stage uses
