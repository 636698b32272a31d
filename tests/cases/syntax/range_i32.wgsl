const x = -2147483648i;
//         ^^^^^^^^^^^ error: this literal is too large for 'i32', whose largest value is 2147483647
