const x = 0b101;
//        ^^^^^ error: WGSL has no binary or octal literals; write this in decimal, or in hexadecimal with '0x'
