@vertex fn a() -> @builtin(position) vec4f { return vec4f(); }
@vertex fn b() -> @builtin(position) vec4f { return vec4f(1); }
@fragment fn c() {}

// args: --point-size --dump-after point-size
// spirv: BuiltIn PointSize

// args:
// spirv-not: PointSize
