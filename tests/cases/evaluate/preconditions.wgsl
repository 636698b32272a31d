// These rules need only some of the operands to be constants.

enable f16, subgroups;

@group(0) @binding(0) var<storage> numbers: array<i32>;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;

fn f(i: i32, v: vec2i, x: f32) {
  _ = i / 0;
  //      ^ error: an integer cannot be divided by zero
  _ = v % vec2(1, 0);
  //      ^^^^^^^^^^ error: an integer cannot be divided by zero
  _ = i << 32;
  //       ^^ error: the shift count is 32, but must be from 0 to 31
  _ = v >> vec2(0, 40);
  //       ^^^^^^^^^^^ error: the shift count is 40, but must be from 0 to 31
  _ = v[2];
  //    ^ error: the index is 2, but must be from 0 to 1 for 'vec2<i32>'
  _ = array(x, x, x)[-1];
  //                 ^^ error: the index is -1, but must be from 0 to 2 for 'array<f32, 3>'
  _ = numbers[-1];
  //          ^^ error: the index is -1, but must not be negative
  _ = clamp(v, vec2(0, 3), vec2(2));
  //           ^^^^^^^^^^ error: the low bound of 'clamp' must not be above the high one, but they are 3 and 2
  _ = smoothstep(0.0, -0.0, x);
  //             ^^^ error: the edges of 'smoothstep' must differ, but they are 0.0 and -0.0
  _ = extractBits(i, 30, 3);
  //  ^^^^^^^^^^^^^^^^^^^^^ error: the offset 30 plus the count 3 must be at most 32
  _ = insertBits(i, i, 4294967295, 1);
  //  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: the offset 4294967295 plus the count 1 must be at most 32
  _ = ldexp(x, 129);
  //           ^^^ error: the exponent is 129, but must be at most 128 for 'f32'
  _ = ldexp(f16(x), 17);
  //                ^^ error: the exponent is 17, but must be at most 16 for 'f16'
  _ = textureSample(image, nearest, vec2(x), vec2(-8, 8));
  //                                         ^^^^^^^^^^^ error: the offset is 8, but must be from -8 to 7
  _ = textureGather(4, image, nearest, vec2(x));
  //                ^ error: the component is 4, but must be from 0 to 3
  _ = quadBroadcast(x, 4);
  //                   ^ error: the id is 4, but must be from 0 to 3
  _ = subgroupBroadcast(x, -1);
  //                       ^^ error: the id is -1, but must be from 0 to 127
  _ = subgroupShuffle(x, 128);
  //                     ^^^ error: the id is 128, but must be from 0 to 127
  _ = subgroupShuffleUp(x, 128);
  //                       ^^^ error: the delta is 128, but must be from 0 to 127
  _ = subgroupShuffleXor(x, 128);
  //                        ^^^ error: the mask is 128, but must be from 0 to 127
}
