@if(SHADOWS) const x = 1;
// error@1:1+3: '@if' is WESL, not WGSL; have WESL's linker settle it first
