const x = 1e309;
//        ^^^^^ error: this literal is too large for 'AbstractFloat', whose largest value is about 1.8e308
