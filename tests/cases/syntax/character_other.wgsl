const x = 2 × 3;
// error@1:13+2: U+00D7 is a character that WGSL does not allow here
