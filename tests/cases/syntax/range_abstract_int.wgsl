const x = 9223372036854775808;
//        ^^^^^^^^^^^^^^^^^^^ error: this literal is too large for 'AbstractInt', whose largest value is 9223372036854775807
