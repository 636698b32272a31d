struct S {
#ifdef COLOR
// error@2:1+6: '#ifdef' is for a preprocessor, and WGSL has none; run the project's own first
// note: WGSL chooses between statements with 'if' on a 'const' or an 'override'
  color: vec4f,
#endif
}
