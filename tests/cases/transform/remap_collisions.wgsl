@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(1) var<storage> b: f32;
@group(0) @binding(2) var color: texture_2d<f32>;
@group(0) @binding(3) var depth: texture_depth_2d;
@group(0) @binding(4) var canvas: texture_storage_2d<r32float, write>;
@group(0) @binding(5) var linear: sampler;
@group(0) @binding(6) var nearer: sampler_comparison;
@group(0) @binding(7) var<uniform> apart: f32;

// A use counts even where it can never run.
fn helper() { if false { _ = b; } }
@fragment fn main() { helper(); _ = a; _ = color; _ = depth; _ = canvas; _ = linear; _ = nearer; }
@fragment fn other() { _ = apart; }

// args: --remap 0:0=0:1
// error@2:36+1: the entry point 'main' uses 'a' and 'b', which remapping puts both at set 0, binding 1
// note@1:36+1: 'a' is declared here
// note: remap one of them elsewhere: only a sampled texture and a sampler can share a slot

// args: --remap 0:2=4294967295:9 --remap 0:3=4294967295:9
// error@4:27+5: the entry point 'main' uses 'color' and 'depth', which remapping puts both at set 4294967295, binding 9
// note@3:27+5: 'color' is declared here
// note: remap one of them elsewhere: only a sampled texture and a sampler can share a slot

// args: --remap 0:5=0:4
// error@6:27+6: the entry point 'main' uses 'canvas' and 'linear', which remapping puts both at set 0, binding 4
// note@5:27+6: 'canvas' is declared here
// note: remap one of them elsewhere: only a sampled texture and a sampler can share a slot

// args: --remap 0:5=0:2 --remap 0:6=0:2
// error@7:27+6: the entry point 'main' uses 'linear' and 'nearer', which remapping puts both at set 0, binding 2
// note@6:27+6: 'linear' is declared here
// note: remap one of them elsewhere: only a sampled texture and a sampler can share a slot

// No entry point uses both, or not the one that is compiled.
// args: --remap 0:7=0:0
// args: --remap 0:0=0:1 -e other

// args: --remap 0:0=1:0 --remap 0:0=1:0
// error: '@group(0) @binding(0)' has more than one remap
