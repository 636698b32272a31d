const int n = 4;
//    ^^^^^ error: the type goes after the name: write 'const n: i32'
