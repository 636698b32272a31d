const 2d_size = 1;
//    ^^^^^^^ error: a name cannot start with a digit
