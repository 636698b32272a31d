// A workgroup buffer of a specialized size is zeroed, has that length, and keeps its views inside.
// args: --spec-constants
// args: --spec-constants --no-guard fixed-bounds
@id(0) override bytes = 4;
var<workgroup> memory: buffer<bytes>;
@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;

@compute @workgroup_size(1) fn main() {
  let words = bufferView<array<u32>>(&memory, 0);
  out[0] = bufferLength(&memory);
  out[1] = arrayLength(words);
  out[2] = words[9];
  words[9] = 7;
  out[3] = words[out[0]];
}

// buffer: out size=16
// specialize: 0 = i32 40
// dispatch:
// dispatch:
// expect: out = 40 10 0 7
