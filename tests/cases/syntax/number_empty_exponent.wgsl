const x = 1e;
//        ^^ error: this exponent has no digits
