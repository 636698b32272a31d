// What an entry point reaches through calls, initializers, array sizes and its own attributes.
// args: -e a --dump-after keep-reached
// args: -e b --dump-after keep-reached
// args: --dump-after keep-reached
override base = 2;
override count = base * 2;
override width = 8;
override start = 1.5;
override unused: f32;
var<workgroup> tile: array<u32, count>;
var<private> level = start;
var<private> idle: i32;

fn leaf() { tile[0] = 1; }
fn branch() { leaf(); }
fn orphan() { idle = 1; }

@compute @workgroup_size(width) fn a() { branch(); }
@fragment fn b() { level += 1; }
