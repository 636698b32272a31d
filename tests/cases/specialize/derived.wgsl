// args: --spec-constants --override given=3 --dump-after derive-overrides
override given: i32;
override n = 4;
override from_given = given + 1;
override twice = n * 2;
override skipped = given < 0 && n > 0;
override step = 1 / f32(twice);
override whole = i32(step) + 1;
var<private> start = vec2(step, f32(n));

@fragment fn main() -> @location(0) vec4f {
  return vec4(start, f32(whole + from_given), f32(skipped));
}
