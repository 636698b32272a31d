// A size that has its value is checked, though another is left to Vulkan.
// args: --spec-constants --override height=0
override width = 8;
override height = 8;
@compute @workgroup_size(width, height) fn main() {}
//                              ^^^^^^ error: a workgroup size must be greater than 0, but is 0
