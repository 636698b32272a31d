// With the device's robustness and none of woad's, a read out of bounds gives zero and a write there
// does nothing.

// args: --no-guard runtime-bounds,texture-bounds

@group(0) @binding(0) var<storage, read_write> part: array<u32>;
@group(0) @binding(1) var image: texture_2d<u32>;

@compute @workgroup_size(1) fn main() {
  let past = arrayLength(&part) + 4;
  part[0] = part[past];
  part[past] = 9;
  part[1] = textureLoad(image, vec2(past, 0), 0).x;
}

// device: robustBufferAccess2 robustImageAccess2
// buffer: part range=0,16 = 1..12
// texture: image = 5 5 5 5
// dispatch:
// expect: part = 0 0 3..12
