// A constant that shares its parts stays small, and so does a zero value of any size.
const a = array(1, 2);
const b = array(a, a);
const c = array(b, b);
const d = array(c, c);
var<private> doubled = d;
var<private> zeros = array<vec4f, 1000>();

@compute @workgroup_size(1)
fn main() { zeros[doubled[0][0][0][0]].x = 1; }

// spirv-count: 4 OpConstantComposite
// spirv-count: 1 OpConstantNull
