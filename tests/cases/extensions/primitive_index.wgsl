enable primitive_index;

@fragment
fn main(@builtin(primitive_index) triangle: u32) -> @location(0) u32 { return triangle; }

// spirv: OpCapability Geometry
// spirv: BuiltIn PrimitiveId
// spirv-count: 1 Flat
