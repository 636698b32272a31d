const x = 1；
// error@1:12+3: U+FF1B is a full-width character; replace it with the ASCII one
