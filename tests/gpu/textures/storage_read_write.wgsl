// Read-write storage textures of each dimension. Each invocation stores a texel, and after a
// barrier loads the other's.
// args:
// args: --target-env vulkan1.3 --device-feature vulkan-memory-model

@group(0) @binding(0) var line: texture_storage_1d<r32float, read_write>;
@group(0) @binding(1) var flat: texture_storage_2d<r32float, read_write>;
@group(0) @binding(2) var layers: texture_storage_2d_array<r32float, read_write>;
@group(0) @binding(3) var volume: texture_storage_3d<r32float, read_write>;
@group(1) @binding(0) var<storage, read_write> out: array<vec4f, 2>;

fn load(i: u32) -> vec4f {
  return vec4(textureLoad(line, i).r, textureLoad(flat, vec2(0, i)).r,
              textureLoad(layers, vec2(0), i).r, textureLoad(volume, vec3(0, 0, i)).r);
}

@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
  let more = load(i) * 10;
  textureStore(line, i, more.xxxx);
  textureStore(flat, vec2(0, i), more.yyyy);
  textureStore(layers, vec2(0), i, more.zzzz);
  textureStore(volume, vec3(0, 0, i), more.wwww);
  textureBarrier();
  out[i] = load(1 - i);
}

// texture: line size=2 = 1 5
// texture: flat size=1x2 = 2 6
// texture: layers layers=2 = 3 7
// texture: volume size=1x1x2 = 4 8
// buffer: out size=32
// dispatch:
// expect: out = f32 50 60 70 80, 10 20 30 40
