const x = true || true && false;
//        ^^^^^^^^^^^^^^^^^^^^^ error: '||' followed by '&&' needs parentheses: write '(a || b) && c' or 'a || (b && c)'
