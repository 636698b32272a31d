const x = 1 < 2 <= 3;
//        ^^^^^^^^^^ error: '<' followed by '<=' needs parentheses: write '(a < b) <= c' or 'a < (b <= c)'
// note: to make both comparisons, write 'a < b && b <= c'
