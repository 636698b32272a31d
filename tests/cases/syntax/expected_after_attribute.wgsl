@group(0) const x = 1;
//        ^^^^^ error: expected 'fn', 'override' or 'var', saw 'const'
