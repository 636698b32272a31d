// The header of a `for` can grow into several statements.
// args: --dump-after raw-words
override bytes = 96;
var<workgroup> pool: buffer<bytes>;

fn next() -> u32 { return 1; }

fn scale(p: ptr<workgroup, buffer>) {
  for (*bufferView<u32>(p, next()) = 1; *bufferView<u32>(p, 0) < 9;
       *bufferView<mat2x3f>(p, next()) *= 2) {
    if next() == 1 { continue; }
  }
}

@compute @workgroup_size(1) fn main() { scale(&pool); }
