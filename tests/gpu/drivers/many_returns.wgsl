// A function with too many early returns to nest runs in a loop, and still has one return.
@group(0) @binding(0) var<storage, read_write> data: array<u32>;

fn pick(x: u32) -> u32 {
  for (var i = 0u; i < 3; i++) {
    switch x + i {
      case 102 { return 1000 + i; }
      default {}
    }
  }
  if x == 0 { return 0; }
  if x == 1 { return 2; }
  if x == 2 { return 4; }
  if x == 3 { return 6; }
  if x == 4 { return 8; }
  if x == 5 { return 10; }
  if x == 6 { return 12; }
  if x == 7 { return 14; }
  if x == 8 { return 16; }
  if x == 9 { return 18; }
  if x == 10 { return 20; }
  if x == 11 { return 22; }
  if x == 12 { return 24; }
  if x == 13 { return 26; }
  if x == 14 { return 28; }
  if x == 15 { return 30; }
  if x == 16 { return 32; }
  if x == 17 { return 34; }
  if x == 18 { return 36; }
  if x == 19 { return 38; }
  if x == 20 { return 40; }
  if x == 21 { return 42; }
  if x == 22 { return 44; }
  if x == 23 { return 46; }
  if x == 24 { return 48; }
  if x == 25 { return 50; }
  if x == 26 { return 52; }
  if x == 27 { return 54; }
  if x == 28 { return 56; }
  if x == 29 { return 58; }
  if x == 30 { return 60; }
  if x == 31 { return 62; }
  if x == 32 { return 64; }
  if x == 33 { return 66; }
  if x == 34 { return 68; }
  if x == 35 { return 70; }
  if x == 36 { return 72; }
  if x == 37 { return 74; }
  if x == 38 { return 76; }
  if x == 39 { return 78; }
  if x == 40 { return 80; }
  if x == 41 { return 82; }
  if x == 42 { return 84; }
  if x == 43 { return 86; }
  if x == 44 { return 88; }
  if x == 45 { return 90; }
  if x == 46 { return 92; }
  if x == 47 { return 94; }
  if x == 48 { return 96; }
  if x == 49 { return 98; }
  if x == 50 { return 100; }
  if x == 51 { return 102; }
  if x == 52 { return 104; }
  if x == 53 { return 106; }
  if x == 54 { return 108; }
  if x == 55 { return 110; }
  if x == 56 { return 112; }
  if x == 57 { return 114; }
  if x == 58 { return 116; }
  if x == 59 { return 118; }
  return 7;
}

@compute @workgroup_size(5)
fn main(@builtin(local_invocation_index) i: u32) {
  let picked = pick(data[i]);
  workgroupBarrier();
  data[i] = picked;
}

// spirv-count: 2 OpReturn
// spirv-count: 2 OpLoopMerge
// buffer: data = 0 59 60 100 102
// dispatch:
// expect: data = 0 118 7 1002 1000
