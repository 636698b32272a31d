```wgsl
// error@1:1+1: '`' has no meaning in WGSL; remove it
