// Each texture has its own load, and each pair with a sampler its own sampling, wherever it is used.
// spirv-count: 6 OpImageSampleExplicitLod
// spirv-count: 2 OpImageFetch
@group(0) @binding(0) var a: texture_external;
@group(0) @binding(1) var b: texture_external;
@group(0) @binding(2) var linear: sampler;
@group(0) @binding(3) var nearest: sampler;

fn red(t: texture_external, s: sampler, uv: vec2f) -> f32 {
  let same = t;
  _ = same;
  return textureSampleBaseClampToEdge(same, s, uv).r;
}

@vertex fn main() -> @builtin(position) vec4f {
  var uv = vec2(0.0);
  while uv.x < 1 && red(a, linear, uv) < red(a, nearest, uv) { uv.x += red(b, linear, uv); }
  _ = textureDimensions(b);
  return textureLoad(a, vec2i(textureLoad(a, textureDimensions(b)).xy)) + red(b, linear, uv);
}
