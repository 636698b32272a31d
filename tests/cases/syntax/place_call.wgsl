main() {}
// error@1:1+4: a call must be inside a function; to declare one, write 'fn main(...)'
