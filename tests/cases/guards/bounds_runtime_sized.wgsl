// Only index 0 needs no clamp, and it is where any other goes if the binding has no element. A
// function asks the length once.
struct Tail { count: u32, items: array<u32> }
@group(0) @binding(0) var<storage> tail: Tail;
@group(0) @binding(1) var<storage, read_write> bare: array<u32>;

@compute @workgroup_size(1)
fn main() {
  bare[0] = tail.items[tail.count] + tail.items[1];
  bare[tail.count] = 1;
}

// args:
// spirv: (%\w+) = OpArrayLength %uint %\w+ 1\n(%\w+) = OpExtInst .* UMax \1 %uint_1\n(%\w+) = OpISub %uint \2 %uint_1\n[\s\S]*? UMin %\w+ \3$
// spirv: UMin %uint_1
// spirv-count: 2 OpArrayLength
// spirv-count: 3 UMin
// args: --no-guard fixed-bounds
// spirv-count: 3 UMin
// args: --no-guard runtime-bounds
// spirv-not: UMin|OpArrayLength
// args: --device-feature robust-buffer-access-2
// spirv-not: UMin|OpArrayLength
