const x = 0x100000000u;
//        ^^^^^^^^^^^^ error: this literal is too large for 'u32', whose largest value is 4294967295
