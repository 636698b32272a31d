// Interpolation is declared on both sides of the rasterizer, and nowhere else.
struct Varyings {
  @builtin(position) @invariant position: vec4f,
  @location(1) @interpolate(flat) id: u32,
  @location(2) @interpolate(linear, centroid) a: f32,
  @location(3) @interpolate(perspective, sample) b: f32,
}

@vertex
fn vertex(@location(0) @interpolate(flat) id: u32, @builtin(vertex_index) i: u32) -> Varyings {
  return Varyings(vec4f(), id + i, 0, 0);
}

@fragment
fn fragment(in: Varyings, @builtin(sample_index) i: u32) -> @location(0) @interpolate(flat) u32 {
  return in.id + i;
}

// spirv: OpCapability SampleRateShading
// spirv-count: 1 OpDecorate (%\w+) Location 1\nOpDecorate \1 Flat
// spirv-count: 1 OpDecorate (%\w+) Location 2\nOpDecorate \1 NoPerspective\nOpDecorate \1 Centroid
// spirv-count: 1 OpDecorate (%\w+) Location 3\nOpDecorate \1 Sample$
// args: -e vertex
// spirv: OpDecorate (%\w+) BuiltIn Position\nOpDecorate \1 Invariant
// spirv-count: 1 Flat
// args: -e fragment
// spirv: BuiltIn FragCoord
// spirv: OpDecorate (%\w+) BuiltIn SampleId\nOpDecorate \1 Flat
// spirv-count: 2 Flat
// spirv-not: Invariant
