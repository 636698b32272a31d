// A value that is indexed at run time is stored once, where it is declared. A constant is one
// private variable for all functions.
const primes = array(2, 3, 5, 7);
fn make() -> array<i32, 3> { return array(1, 2, 3); }
fn prime(i: i32) -> i32 { return primes[i]; }

@fragment
fn main(@location(0) @interpolate(flat) n: i32) -> @location(0) i32 {
  let spilled = make();
  let kept = make();
  if n > 0 { return spilled[n] + primes[n]; }
  return spilled[-n] + kept[1] + prime(n);
}

// spirv-count: 1 OpVariable .* Private %\w+
// spirv-count: 1 OpVariable .* Function
// spirv: (%\w+) = OpVariable .* Function\n(?:.*\n)*?(%\w+) = OpFunctionCall.*\nOpStore \1 \2\n.*OpFunctionCall
// spirv-count: 3 OpStore
// args:
// args: --target-env vulkan1.2
