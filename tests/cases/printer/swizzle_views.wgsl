// A chain of swizzles in a target comes out as the single one that it stands for.

// args: --format wgsl

var<private> v: vec4f;

fn next() -> u32 { return 1; }

@fragment fn main() {
  let p = &v;
  v.ab = v.xy.yx;
  (*p).wzy.zx += 1;
  v.zy.x = 2;
  v.wzy.zx[next()] = v.zy[next()];
  for (v.xy = vec2(0); v.x < 4; v.yx += vec2(1, 2)) {}
}
