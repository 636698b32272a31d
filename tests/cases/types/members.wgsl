struct A { items: array<u32>, count: u32 }
//         ^^^^^ error: a runtime-sized array must be the last member
struct B { image: texture_2d<f32> }
//                ^^^^^^^^^^^^^^^ error: 'texture_2d<f32>' cannot be a struct's member
struct C { @align(12) a: u32 }
//         ^^^^^^^^^^ error: '@align' must be a power of 2, but this is 12
struct D { @align(8) a: vec4f }
//         ^^^^^^^^^ error: '@align' must be a multiple of 16, the alignment of 'vec4<f32>'
struct E { @size(8) a: vec3f }
//               ^ error: '@size' must be at least 12, but this is 8
struct F { @size(8) a: array<u32> }
//         ^^^^^^^^ error: a runtime-sized array cannot have '@size'
struct G { @align(0) a: u32 }
//                ^ error: '@align' must be at least 1, but this is 0
