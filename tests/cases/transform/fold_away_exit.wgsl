// Folding takes the only way out of the loop.
override is_done = false;
var<private> count: u32;

@fragment fn main() -> @location(0) u32 {
  loop {
    if is_done { return count; }
    count++;
  }
}
// spirv: OpLoopMerge
// args:
// args: --no-guard all
