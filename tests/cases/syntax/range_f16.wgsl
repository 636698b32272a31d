enable f16;
const x = 65520h;
//        ^^^^^^ error: this literal is too large for 'f16', whose largest value is 65504
