const　x = 1;
// error@1:6+3: U+3000 is a full-width space; replace it with a plain one
