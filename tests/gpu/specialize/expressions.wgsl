// The same expressions as const-expressions, as derived overrides, as override-expressions in a
// function and at run time. The overrides are given values, and then specialized.
// args: --override 0=-7 --override 1=5 --override 2=true --override 3=2.5
// args: --spec-constants
// args: --spec-constants --override 1=5 --target-env vulkan1.0
// args: --spec-constants --target-env vulkan1.3
const ci = -7i;
const cu = 5u;
const cb = true;
const cx = 2.5f;
@id(0) override oi: i32;
@id(1) override ou = 9u;
@id(2) override ob = false;
@id(3) override ox = 0f;

override d0 = oi / 2;
override d1 = oi % 4;
override d2 = -oi * oi - 1;
override d3 = oi >> 1;
override d4 = (~oi ^ (oi & 12)) | 16;
override d5 = i32((ou << 3) / 7 % 4);
override d6 = i32((u32(oi) >> ou) >> 24);
override d7 = i32(oi <= 0) + i32(u32(oi) > ou) * 2;
override d8 = i32((ob && !bool(ou)) || oi == -7);
override d9 = i32(ob != (ou >= 6));
override d10 = select(1, oi, ob);
override d11 = min(oi, 2) + i32(max(ou, 9));
override d12 = clamp(oi, -3, 3) * abs(oi);
override d13 = bitcast<i32>(ou - 2);
override d14 = (vec3(vec2(oi, 1), 2).zxy * oi).y;
override d15 = array(1, oi, 3)[ou - 4];
override d16 = i32(countOneBits(ou));
override d17 = i32(ox * f32(oi));
override d18 = i32(sqrt(ox * 6.5));

struct Inputs { i: i32, u: u32, b: u32, x: f32 }
@group(0) @binding(0) var<storage> inputs: Inputs;
@group(0) @binding(1) var<storage, read_write> out: array<array<i32, 19>, 4>;

@compute @workgroup_size(1) fn main() {
  let ri = inputs.i;
  let ru = inputs.u;
  let rb = bool(inputs.b);
  let rx = inputs.x;
  out[0] = array(
    ci / 2, ci % 4, -ci * ci - 1, ci >> 1, (~ci ^ (ci & 12)) | 16, i32((cu << 3) / 7 % 4),
    i32((u32(ci) >> cu) >> 24), i32(ci <= 0) + i32(u32(ci) > cu) * 2, i32((cb && !bool(cu)) || ci == -7),
    i32(cb != (cu >= 6)), select(1, ci, cb), min(ci, 2) + i32(max(cu, 9)),
    clamp(ci, -3, 3) * abs(ci), bitcast<i32>(cu - 2), (vec3(vec2(ci, 1), 2).zxy * ci).y,
    array(1, ci, 3)[cu - 4], i32(countOneBits(cu)), i32(cx * f32(ci)), i32(sqrt(cx * 6.5)),
  );
  out[1] = array(
    d0, d1, d2, d3, d4, d5, d6, d7, d8, d9, d10, d11, d12, d13, d14, d15, d16, d17, d18,
  );
  out[2] = array(
    oi / 2, oi % 4, -oi * oi - 1, oi >> 1, (~oi ^ (oi & 12)) | 16, i32((ou << 3) / 7 % 4),
    i32((u32(oi) >> ou) >> 24), i32(oi <= 0) + i32(u32(oi) > ou) * 2, i32((ob && !bool(ou)) || oi == -7),
    i32(ob != (ou >= 6)), select(1, oi, ob), min(oi, 2) + i32(max(ou, 9)),
    clamp(oi, -3, 3) * abs(oi), bitcast<i32>(ou - 2), (vec3(vec2(oi, 1), 2).zxy * oi).y,
    array(1, oi, 3)[ou - 4], i32(countOneBits(ou)), i32(ox * f32(oi)), i32(sqrt(ox * 6.5)),
  );
  out[3] = array(
    ri / 2, ri % 4, -ri * ri - 1, ri >> 1, (~ri ^ (ri & 12)) | 16, i32((ru << 3) / 7 % 4),
    i32((u32(ri) >> ru) >> 24), i32(ri <= 0) + i32(u32(ri) > ru) * 2, i32((rb && !bool(ru)) || ri == -7),
    i32(rb != (ru >= 6)), select(1, ri, rb), min(ri, 2) + i32(max(ru, 9)),
    clamp(ri, -3, 3) * abs(ri), bitcast<i32>(ru - 2), (vec3(vec2(ri, 1), 2).zxy * ri).y,
    array(1, ri, 3)[ru - 4], i32(countOneBits(ru)), i32(rx * f32(ri)), i32(sqrt(rx * 6.5)),
  );
}

// buffer: inputs = i32 -7 u32 5 1 f32 2.5
// buffer: out size=304
// specialize: 0 = i32 -7
// specialize: 1 = u32 5
// specialize: 2 = u32 1
// specialize: 3 = f32 2.5
// dispatch:
// expect: out = i32 (-3 -3 -50 -4 30 1 7 3 1 1 -7 2 -21 3 49 -7 2 -17 4)*4
