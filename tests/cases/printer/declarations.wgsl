// Structs come after their parts, aliases are gone, and attributes stay.
// args: --format wgsl

enable f16, dual_source_blending, subgroups;

alias Color = vec4<f32>;

struct Outer { @align(32) inner: array<Inner, 2>, @size(16) count: atomic<u32>, rest: array<f16> }
struct Inner { m: mat3x2<f32> }
struct Output {
  @location(0) @blend_src(0) color: Color,
  @location(0) @blend_src(1) weight: Color,
  @builtin(frag_depth, greater) depth: f32,
}

@group(0) @binding(0) var<storage, read_write> outer: Outer;
@group(0) @binding(1) var<storage, read> bytes: buffer<64>;
@group(1) @binding(0) var shadow: texture_depth_2d;
@group(1) @binding(1) var compare: sampler_comparison;
@group(1) @binding(2) var image: texture_storage_2d<r32uint, read_write>;
@group(1) @binding(3) var layers: texture_2d_array<i32>;
var<private> flags = vec2(true, false);

fn count(p: ptr<storage, atomic<u32>, read_write>) -> u32 { return atomicLoad(p); }

@fragment
fn main(@invariant @builtin(position) at: Color,
        @interpolate(flat, either) @location(1) id: u32) -> Output {
  textureStore(image, vec2(id), vec4(count(&outer.count), textureNumLayers(layers), 0, 0));
  let color = *bufferView<Color>(&bytes, 16);
  let lit = textureSampleCompare(shadow, compare, at.xy, select(0.0, 1.0, flags.x));
  return Output(color, subgroupAdd(color), lit);
}
