// Other stages have no workgroup size to be overridden.
override width: i32;
@compute @workgroup_size(width) fn a() {}
@fragment fn b() -> @location(0) i32 { return width; }

// args: --spec-constants
// spirv: BuiltIn WorkgroupSize
// args: --spec-constants --target-env vulkan1.2
