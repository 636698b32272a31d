const n = {}u;
//        ^^ error: this is a template's placeholder, not WGSL; fill it in before compiling
// note: for a number that the host chooses, WGSL has 'override' declarations
