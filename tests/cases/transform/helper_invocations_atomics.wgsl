// An atomic inside an expression becomes a call, so nothing moves out of a condition.

// args: --dump-after helper-invocations

@group(0) @binding(0) var<storage, read_write> counts: array<atomic<u32>, 4>;
@group(0) @binding(1) var<storage, read_write> lock: atomic<i32>;

@fragment
fn main(@location(0) x: f32) {
  discard;
  atomicStore(&counts[0], atomicLoad(&counts[1]));
  atomicOr(&counts[atomicAdd(&counts[0], 1)], 1);
  if x < 0 {
  } else if x > 1 && atomicAdd(&counts[1], 1) == 0 {
  }
  while atomicExchange(&lock, 1) != 0 {}
  loop {
    continuing { break if atomicCompareExchangeWeak(&lock, 1, 0).exchanged; }
  }
}
