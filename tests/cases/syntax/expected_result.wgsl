fn f() f32 {}
//     ^^^ error: expected '->' or '{', saw 'f32'
