@vertex fn corner() -> @builtin(position) vec4f { return vec4f(); }
@fragment fn shade() {}

// args: --device mali
// spirv-count: 2 OpEntryPoint
// args: --device adreno -e shade
// spirv-count: 1 OpEntryPoint
// args: --device adreno --no-workaround one-entry-point
// spirv-count: 2 OpEntryPoint
// args: --device adreno
// error: the module has 2 entry points, but Adreno devices cannot make a pipeline from SPIR-V that has more than one
// note@1:12+6: compile each one by itself: choose 'corner' as the entry point, and then each of the others
// note: choose an entry point with '-e', or write a module for each with '--split'
