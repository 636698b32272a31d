const x = 1;
// error@1:6+3: U+2003 is a typographic space; replace it with a plain one
