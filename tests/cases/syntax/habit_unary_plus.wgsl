const x = +1;
//        ^ error: WGSL has no unary '+': remove it
