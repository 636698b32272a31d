// Nothing but the back edge may end a continuing block, whichever way a discard is done.
fn give_up() { discard; }

@fragment
fn main(@location(0) x: f32) {
  for (; x < 0; give_up()) {}
  loop {
    continuing {
      discard;
      break if x > 0;
    }
  }
}

// spirv-count: 2 OpLoopMerge
// args:
// args: --target-env vulkan1.3
// args: --target-env vulkan1.3 --discard emulate
