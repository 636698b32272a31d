fn f(): f32 {}
//    ^ error: a function's result follows an arrow: write '-> f32'
