// args: --dump-after specialize-pointers
@group(0) @binding(0) var a: texture_2d<f32>;
@group(0) @binding(1) var b: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;

fn tap(t: texture_2d<f32>, s: sampler, uv: vec2f) -> vec4f { return textureSample(t, s, uv); }
fn center(t: texture_2d<f32>) -> vec4f { return tap(t, nearest, vec2(0.5)); }

@fragment fn main() -> @location(0) vec4f {
  return center(a) + center(b) + tap(a, nearest, vec2(0.0));
}
