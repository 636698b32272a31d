const x = 3.5e38f;
//        ^^^^^^^ error: this literal is too large for 'f32', whose largest value is about 3.4e38
