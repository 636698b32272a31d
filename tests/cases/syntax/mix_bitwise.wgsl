const x = 1 & 2 | 3;
//        ^^^^^^^^^ error: '&' followed by '|' needs parentheses: write '(a & b) | c' or 'a & (b | c)'
