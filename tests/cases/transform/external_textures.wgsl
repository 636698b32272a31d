// args: --dump-after external-textures
@group(0) @binding(0) var video: texture_external;
@group(0) @binding(2) var linear: sampler;

fn corner(t: texture_external) -> vec4f { return textureLoad(t, textureDimensions(t) - 1); }

@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let shift = textureSampleBaseClampToEdge(video, linear, uv).xy;
  return textureSampleBaseClampToEdge(video, linear, uv + shift) + corner(video) +
         textureLoad(video, vec2i(shift));
}
