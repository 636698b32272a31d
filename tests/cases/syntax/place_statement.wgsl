for (;;) {}
// error@1:1+3: a statement must be inside a function
