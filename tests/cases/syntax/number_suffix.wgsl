const x = 1.5u;
//        ^^^^ error: this number cannot end in 'u': an integer takes 'i' or 'u', and a float takes 'f' or 'h'
