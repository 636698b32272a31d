@fragment fn shade() {}
@compute @workgroup_size(1) fn blur() {}
fn helper() {}

// args: -e shaed
// error: there is no entry point named 'shaed'
// note: did you mean 'shade'?

// args: -e helper
// error: there is no entry point named 'helper'
// note@3:4+6: this function needs '@vertex', '@fragment' or '@compute' to be one

// args: --emitted-name main
// error: the module has 2 entry points: choose the one to emit as 'main'
// note: choose an entry point with '-e', or write a module for each with '--split'
