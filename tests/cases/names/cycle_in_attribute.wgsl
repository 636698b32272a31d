@group(data.x + 1) @binding(0) var<storage> data: vec2i;
//     ^^^^^^^^^^ error: an attribute's argument must be a const-expression
//                                          ^^^^ note: 'data' is known only at run time
//                                          ^^^^ error: 'data' depends on itself
@id(size + 1) override size = 1;
//  ^^^^^^^^ error: an attribute's argument must be a const-expression
//                     ^^^^ note: 'size' is an 'override', known only once there is a pipeline
//                     ^^^^ error: 'size' depends on itself
struct S { @size(S().a) a: i32 }
//     ^ error: 'S' depends on itself
