x = 1;
// error@1:1+1: a statement must be inside a function
