const x = “1”;
// error@1:11+3: U+201C is a curly quotation mark; WGSL has no strings, so remove it
