override count = 1;
override bytes = 4;
var<workgroup> tile: array<vec4f, count>;
var<workgroup> raw: buffer<bytes>;
@compute @workgroup_size(1) fn main() { _ = &tile; _ = &raw; }

// args: --override count=0
// error@3:35+5: an array's element count must be greater than 0, but is 0

// args: --override count=268435456
// error@3:35+5: 'array<vec4<f32>, 268435456>' is too large: a type's size must be less than 4 GiB

// args: --override bytes=6
// error@4:28+5: a buffer's size must be a positive multiple of 4, but is 6

// args: --override bytes=-4
// error@4:28+5: a buffer's size must be a positive multiple of 4, but is -4
