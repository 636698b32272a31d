// A view's constant offset and size must suit its type and its buffer.

struct List {
  header: vec4f,
  items: array<vec2f>,
}

@group(0) @binding(0) var<storage> small: buffer<20>;
@group(0) @binding(1) var<storage> large: buffer<64>;

fn f(n: u32) {
  _ = bufferView<u32>(&large, -4);
  //                          ^^ error: the offset is -4, but must not be negative
  _ = bufferView<vec3f>(&large, 8);
  //                            ^ error: the offset is 8, but must be a multiple of 16, the alignment of 'vec3<f32>'
  _ = bufferView<vec2f>(&large, 64);
  //  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: a view of 8 bytes at offset 64 does not fit in 'buffer<64>'
  _ = bufferView<List>(&small, n);
  //  ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: a view of 24 bytes at offset 0 does not fit in 'buffer<20>'
  _ = bufferArrayView<List>(&large, n, 16);
  //                                   ^^ error: the size is 16, but 'List' needs at least 24 bytes
  _ = bufferArrayView<List>(&large, n, 28);
  //                                   ^^ error: the size gives the array 12 bytes, which is not a multiple of its stride, 8
  _ = bufferArrayView<List>(&large, 48, 24);
  //  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: a view of 24 bytes at offset 48 does not fit in 'buffer<64>'
  _ = bufferArrayView<List>(&small, n, n);
  //  ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: a view of 24 bytes at offset 0 does not fit in 'buffer<20>'
}
