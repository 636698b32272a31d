const __x = 1;
//    ^^^ error: a name cannot start with two underscores
