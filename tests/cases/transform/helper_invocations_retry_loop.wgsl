// Lavapipe ends every loop, so this checks that a skipped exchange says 'exchanged'.

// args: --discard emulate
// spirv: (?s)(%\w+) = OpTypeStruct %uint %bool.*OpCompositeConstruct \1 %\w+ %true\nOpReturnValue
// spirv: OpAtomicCompareExchange

@group(0) @binding(0) var<storage, read_write> word: atomic<u32>;

@fragment
fn main() {
  discard;
  while !atomicCompareExchangeWeak(&word, 0, 1).exchanged {}
}
