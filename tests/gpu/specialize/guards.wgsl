// Values that would be pipeline-creation errors give the run-time results.
// args: --spec-constants
@id(0) override a = 1;
@id(1) override zero = 1;
@id(2) override minus = 1;
@id(3) override far = 1u;
override by_zero = a / zero;
override rest_by_zero = a % zero;
override overflowed = a / minus;
override unsigned_by_zero = far / u32(zero);
override shifted = 1 << far;
override picked = array(4, 5, 6)[far];
@group(0) @binding(0) var<storage, read_write> out: array<array<i32, 6>, 2>;

@compute @workgroup_size(1) fn main() {
  out[0] = array(by_zero, rest_by_zero, overflowed, i32(unsigned_by_zero), shifted, picked);
  out[1] = array(a / zero, a % zero, a / minus, i32(far / u32(zero)), 1 << far, array(4, 5, 6)[far]);
}

// buffer: out size=48
// specialize: 0 = i32 -2147483648
// specialize: 1 = i32 0
// specialize: 2 = i32 -1
// specialize: 3 = u32 35
// dispatch:
// expect: out = i32 (-2147483648 0 -2147483648 35 8 6)*2
