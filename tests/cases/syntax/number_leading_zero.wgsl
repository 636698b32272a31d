const x = 012;
//        ^^^ error: a whole number cannot have a leading zero; remove it, since WGSL has no octal
