enable f16;
@fragment fn main(@location(0) x: f16) -> @location(0) vec4h { return vec4(x); }

// args: --dump-after hoist-io
// spirv-not: StorageInputOutput16

// args: --dump-after hoist-io --device-feature 16-bit-input-output
// spirv: StorageInputOutput16
