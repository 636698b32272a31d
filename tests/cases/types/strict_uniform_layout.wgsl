// args: --withhold uniform_buffer_standard_layout
struct Inner { x: f32 }
struct Crowded { a: Inner, b: f32 }
struct Spaced { a: Inner, @align(16) b: f32 }
struct Narrow { weights: array<f32, 8> }

@group(0) @binding(0) var<uniform> a: Crowded;
//                                    ^^^^^^^ error: 'Crowded' is not laid out as 'uniform' needs without 'uniform_buffer_standard_layout'
// note@3:28+1: add '@align(16)' here: a struct or array has its 16-byte blocks to itself
@group(0) @binding(1) var<uniform> b: Spaced;
@group(0) @binding(2) var<uniform> c: array<Narrow, 2>;
//                                    ^^^^^^^^^^^^^^^^ error: 'array<Narrow, 2>' is not laid out as 'uniform' needs without 'uniform_buffer_standard_layout'
// note@5:17+7: an array's elements must be a multiple of 16 bytes apart; use 'vec4' or '@size(16)'
@group(0) @binding(3) var<uniform> d: mat2x2f;
