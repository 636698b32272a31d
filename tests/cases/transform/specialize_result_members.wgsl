// A pointer to a member of a built-in function's result, whose type has no name.
@group(0) @binding(0) var<storage, read_write> counter: atomic<u32>;

fn halve(p: ptr<function, f32>) { *p /= 2; }
fn bump(p: ptr<function, u32>) { *p += 1; }

@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  var parts = frexp(x);
  halve(&parts.fract);
  var exchange = atomicCompareExchangeWeak(&counter, 1, 2);
  bump(&exchange.old_value);
  return parts.fract + f32(exchange.old_value);
}
// spirv-count: 2 OpFunctionParameter %_ptr_Function__struct
