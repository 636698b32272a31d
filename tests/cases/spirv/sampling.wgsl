// The layer joins the coordinates, and a depth texture gives its first channel.
@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var depths: texture_depth_cube_array;
@group(0) @binding(2) var flat: texture_2d<f32>;
@group(0) @binding(3) var s: sampler;
@group(0) @binding(4) var c: sampler_comparison;

@fragment
fn main(@location(0) v: vec3f, @location(1) @interpolate(flat) n: i32) -> @location(0) vec4f {
  return textureSampleGrad(layers, s, v.xy, n, v.yz, v.zx, vec2(1, -2)) +
         textureSampleLevel(depths, s, v, u32(n), n) + textureSampleCompareLevel(depths, c, v, n, 2) +
         textureGather(2, flat, s, v.xy) + textureSampleBaseClampToEdge(flat, s, v.xy);
}

// spirv: OpCapability SampledCubeArray
// spirv: (%\w+) = OpConvertSToF.*\n(%\w+) = OpCompositeConstruct %v3float %\w+ \1\n.*\n.*OpImageSampleExplicitLod .* \2 Grad\|ConstOffset
// spirv: OpConvertUToF.*\n.*OpCompositeConstruct %v4float
// spirv: (%\w+) = OpImageSampleExplicitLod %v4float .*\n.*OpCompositeExtract %float \1 0
// spirv: OpImageSampleDrefExplicitLod %float .* %float_2 Lod %float_0
// spirv: OpImageGather .* %u?int_2$
// spirv: (%\w+) = OpFDiv.*\n(%\w+) = OpFSub .* \1\n(%\w+) = OpExtInst .* NClamp %\w+ \1 \2\n.*\n.*OpImageSampleExplicitLod .* \3 Lod %float_0
