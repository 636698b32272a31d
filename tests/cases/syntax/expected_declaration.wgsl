42;
// error@1:1+2: expected a declaration, saw '42'
