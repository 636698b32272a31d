enable primitive_index;

@fragment fn a(@builtin(primitive_index) triangle: i32) {}
//             ^^^^^^^^^^^^^^^^^^^^^^^^^ error: 'primitive_index' must be 'u32', but this is 'i32'
@fragment fn b() -> @builtin(primitive_index) u32 { return 0; }
//                                            ^^^ error: 'primitive_index' is not an output of a fragment shader
@compute @workgroup_size(1) fn c(@builtin(primitive_index) triangle: u32) {}
//                                                         ^^^^^^^^ error: 'primitive_index' is not an input of a compute shader
