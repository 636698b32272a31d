// Each missing value is reported once, and nothing that follows from it.
override count: u32;
//       ^^^^^ error: the override 'count' has no initializer: give it a value, with the key 'count'
@id(12) override gain: f32;
//               ^^^^ error: the override 'gain' has no initializer: give it a value, with the key '12'
override share = 64 / count;
var<workgroup> tile: array<f32, share>;

@compute @workgroup_size(count)
fn main() { tile[share] = 1 / gain; }
