// Mesa 22 miscounts the iterations of each of these loops if it is allowed to unroll them.
@group(0) @binding(0) var<storage, read_write> counts: array<u32, 3>;
var<private> hash: u32;

fn stir() { hash = reverseBits(hash) * 0x9e3779b1; }

@compute @workgroup_size(1)
fn main() {
  var n = vec3u();
  var i = 0xffffffffu;
  loop { n.x++; continuing { stir(); i++; break if i > 0; } }
  var j = 0xffffffffu;
  loop { n.y++; j++; if j > 0 { break; } }
  var k = 0xfffffffeu;
  loop { n.z++; if n.z > 5 { break; } continuing { stir(); k++; break if k < 5; } }
  counts = array(n.x, n.y, n.z + hash);
}

// buffer: counts = 0*3
// dispatch:
// expect: counts = 2 2 2
