const x = −1;
// error@1:11+3: U+2212 is a typographic minus sign; replace it with '-'
