// Vulkan cannot both derive an override and take a value for its id.
override w = 4;
@id(1) override h = w;
@compute @workgroup_size(w, h) fn main() {}

// args: --spec-constants
// error@3:17+1: Vulkan would ignore a value for '@id(1)', because the initializer of 'h' uses a specialization constant
// note@2:10+1: 'w' has no value yet
// note: give either a value now, make the initializer a constant, or remove the '@id' so that 'h' always follows from 'w'
// args: --spec-constants --override w=3
// spirv: OpDecorate %\w+ SpecId 1
// spirv: OpSpecConstant %\w+ 3
// args: --spec-constants --override 1=3
// spirv-count: 1 SpecId
