strcut S { a: f32 }
// error@1:1+6: 'strcut' is not a keyword
// note: did you mean 'struct'?
