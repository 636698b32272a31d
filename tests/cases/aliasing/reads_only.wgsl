// Reads never conflict. `arrayLength` is no access, and neither is an unused parameter.
// spirv: OpEntryPoint GLCompute
@group(0) @binding(0) var<storage, read_write> data: array<u32>;
var<private> x: u32;

fn sum(a: ptr<private, u32>, b: ptr<private, u32>) -> u32 { return *a + *b + x; }
fn clear(a: ptr<private, u32>, unused: ptr<private, u32>) { *a = 0; }
fn fill(p: ptr<storage, array<u32>, read_write>) { data[0] = arrayLength(p); }

@compute @workgroup_size(1)
fn main() {
  data[1] = sum(&x, &x);
  clear(&x, &x);
  fill(&data);
}
