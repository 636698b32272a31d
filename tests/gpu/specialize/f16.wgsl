// args: --spec-constants
enable f16;
@id(0) override h = 1h;
override twice = h * 2;
var<private> pair = vec2(h, twice);
@group(0) @binding(0) var<storage, read_write> out: vec2f;

@compute @workgroup_size(1) fn main() { out = vec2f(pair); }

// buffer: out size=8
// dispatch:
// expect: out = f32 1 2
// specialize: 0 = f16 -2.5
// dispatch:
// expect: out = f32 -2.5 -5
