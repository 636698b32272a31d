// Layouts that Vulkan's default rules forbid read the same as words as they do natively.
enable f16;
struct Odd {
  m: mat2x2f,                // at 0
  h: mat2x3h,                // at 16
  tight: array<i32, 3>,      // at 32
  pairs: array<mat3x2h, 2>,  // at 44
  v: vec3u,                  // at 80
  tail: f16,                 // at 92
}
@group(0) @binding(0) var<uniform> odd: Odd;
@group(0) @binding(1) var<storage, read_write> picked: array<f32, 8>;
@group(0) @binding(2) var<storage, read_write> whole: Odd;

fn column(p: ptr<uniform, mat2x3h>, i: u32) -> vec3h { return p[i]; }

@compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) {
  let one = n.x;
  picked = array(odd.m[1].x, odd.m[one][one], f32(column(&odd.h, one).z), f32(odd.h[0][one]),
                 f32(odd.tight[one + 1]), f32(odd.pairs[one][2][one]), f32(odd.tail),
                 f32(odd.tight[one * 1000]));
  whole = odd;
}

// buffer: odd = f32 1 2 3 4 f16 5 6 7 99 8 9 10 99 i32 -11 12 13 f16 14..25 u32 99 99 99 26 27 28
//   f16 29 99
// buffer: picked size=32
// buffer: whole = u16 0xabcd*48
// dispatch:
// expect: picked = f32 3 4 10 6 13 25 29 13
// expect: whole = f32 1 2 3 4 f16 5 6 7 u16 0xabcd f16 8 9 10 u16 0xabcd i32 -11 12 13 f16 14..25
//   u16 0xabcd*6 u32 26 27 28 f16 29 u16 0xabcd

// args:
// args: --device-feature uniform-buffer-standard-layout
