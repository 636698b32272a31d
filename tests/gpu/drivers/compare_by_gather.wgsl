// With a linear filter and one level, a gather gives what the comparison does.
@group(0) @binding(0) var flat: texture_depth_2d;
@group(0) @binding(1) var layers: texture_depth_2d_array;
@group(0) @binding(2) var cubes: texture_depth_cube_array;
@group(0) @binding(3) var less: sampler_comparison;
@group(0) @binding(4) var<storage, read_write> lit: array<f32, 5>;

@compute @workgroup_size(1)
fn main() {
  let at = vec2f(0.375, 0.625);
  lit[0] = textureSampleCompareLevel(flat, less, at, 0.5);
  lit[1] = textureSampleCompareLevel(flat, less, at.yx, 0.5);
  lit[2] = textureSampleCompareLevel(flat, less, at, 0.5, vec2(0, -1));
  lit[3] = textureSampleCompareLevel(layers, less, at, 1, 0.5);
  lit[4] = textureSampleCompareLevel(cubes, less, vec3f(1, 0, 0), 0, 0.5);
}

// texture: flat size=2x2 = 0 1 0 0
// texture: layers size=2x2 layers=2 = 0 0 0 0, 0 0 1 0
// texture: cubes size=2x2 = 1 1 1 0 0*20
// sampler: less filter=linear
// buffer: lit = 0*5
// dispatch:
// expect: lit tolerance=0.01 = f32 0.0625 0.5625 0.25 0.5625 0.75
// args:
// args: --workaround gather-compare-2d,gather-compare-cube-array
// spirv-count: 5 OpImageDrefGather
