import package::lights::shade;
// error@1:1+6: 'import' is WESL, not WGSL; link the modules, or join them as 'woad --include' does
