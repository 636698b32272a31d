enable f16;
struct Odd { m: mat2x2f, h: mat2x3h, tight: array<f32, 3>, last: vec4i }
struct Regular { m: mat4x4f }
@group(0) @binding(0) var<uniform> odd: Odd;
@group(0) @binding(1) var<uniform> regular: Regular;

@fragment fn main(@location(0) @interpolate(flat) i: i32) {
  let fixed = odd.m[1].y;
  let matrix = odd.m;
  let column = odd.h[i];
  let half = odd.h[1][2];
  let element = odd.tight[i];
  let vector = odd.last;
  let untouched = regular.m[i];
  _ = &odd.tight[i];
}

// args: --dump-after raw-words

// args: --device-feature uniform-buffer-standard-layout,16-bit-uniform
// spirv: MatrixStride 8
// spirv-not: OpBitcast %v?\d?(float|half)
