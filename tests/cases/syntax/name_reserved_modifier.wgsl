static const x = 1;
// error@1:1+6: 'static' is a reserved word, with no meaning in WGSL
