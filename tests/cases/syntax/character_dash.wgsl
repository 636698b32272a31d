const x = –1;
// error@1:11+3: U+2013 is a dash; the minus sign of WGSL is '-'
