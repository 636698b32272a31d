#version 450
// error@1:1+8: '#version' is for a preprocessor, and WGSL has none; run the project's own first
// note: this looks like GLSL, which must be translated to WGSL
