// The level is clamped first, and the coordinates and layer by that level's size.
@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(2) var line: texture_storage_1d<r32float, read>;

@fragment
fn main(@location(0) @interpolate(flat) at: vec4i) -> @location(0) vec4f {
  return textureLoad(layers, at.xy, u32(at.z), at.w) + textureLoad(samples, at.xy, at.z) +
         textureLoad(line, at.x) + f32(textureDimensions(layers, at.w).x);
}

// args:
// spirv: OpImageQueryLevels.*\n.*\n(%\w+) = OpExtInst .* UMin (?:.*\n)+?.*OpImageQuerySizeLod %v3uint %\w+ \1\n.*OpISub.*\n(%\w+) = OpExtInst .* UMin .*\n.*OpImageFetch .* \2 Lod \1$
// spirv: OpImageQuerySamples.*\n.*\n(%\w+) = OpExtInst .* UMin .*\n.*\n(%\w+) = OpExtInst %v2uint .* UMin .*\n.*OpImageFetch .* \2 Sample \1$
// spirv: (%\w+) = OpExtInst %uint .* UMin .*\n.*OpImageRead .* \1$
// spirv: OpImageQueryLevels.*\n.*\n(%\w+) = OpExtInst .* UMin .*\n.*OpImageQuerySizeLod .* \1$
// args: --no-guard texture-bounds
// spirv-not: UMin|OpImageQueryLevels
// args: --device-feature robust-image-access
// spirv-count: 2 UMin
// spirv-count: 2 OpImageQueryLevels
// args: --device-feature robust-image-access-2
// spirv-count: 1 UMin
