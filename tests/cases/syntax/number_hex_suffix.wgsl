const x = 0x1.8h;
//        ^^^^^^ error: this number cannot end in 'h': an integer takes 'i' or 'u', and a float takes 'f' or 'h' after its exponent
