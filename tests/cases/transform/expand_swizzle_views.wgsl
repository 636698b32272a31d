// args: --dump-after expand-swizzle-views

var<private> v: array<vec3f, 2>;

fn index() -> u32 { return 1; }
fn pair() -> vec2f { return vec2(1, 2); }

@fragment fn main() {
  v[index()].zx += pair();
  v[0].yx = vec2(1, 2);
  v[0].yzx = v[1];
  v[index()].zx[index()] = v[0].zy[index()];
  v[0].zx[1] = v[0].zy[u32(v[1].x)];
  for (; v[0].x < 4; v[1].xy -= 1) {}
}
