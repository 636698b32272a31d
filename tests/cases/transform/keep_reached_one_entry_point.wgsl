// Some devices take only one entry point in a module.
@fragment fn first() {}
@fragment fn second() {}

// args: --device adreno
// error: the module has 2 entry points, but Adreno devices cannot make a pipeline from SPIR-V that has more than one
// note@2:14+5: compile each one by itself: choose 'first' as the entry point, and then each of the others
// note: choose an entry point with '-e', or write a module for each with '--split'
// args: --device adreno -e second
// spirv-count: 1 OpEntryPoint
