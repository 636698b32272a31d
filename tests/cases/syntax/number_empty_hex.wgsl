const x = 0x;
//        ^^ error: '0x' needs hexadecimal digits after it
