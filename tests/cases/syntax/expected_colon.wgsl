fn f(x f32) {}
//     ^^^ error: expected ':', saw 'f32'
