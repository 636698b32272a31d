const x = 0x1.000001p0f;
//        ^^^^^^^^^^^^^ error: 'f32' cannot hold this hexadecimal literal exactly; leave out the suffix to have it rounded
