// More variables share slots than a round of the check follows. The two that collide are the last
// of the first round and the first of the second.
@group(0) @binding(0) var a0: sampler; @group(0) @binding(0) var b0: sampler;
@group(0) @binding(1) var a1: sampler; @group(0) @binding(1) var b1: sampler;
@group(0) @binding(2) var a2: sampler; @group(0) @binding(2) var b2: sampler;
@group(0) @binding(3) var a3: sampler; @group(0) @binding(3) var b3: sampler;
@group(0) @binding(4) var a4: sampler; @group(0) @binding(4) var b4: sampler;
@group(0) @binding(5) var a5: sampler; @group(0) @binding(5) var b5: sampler;
@group(0) @binding(6) var a6: sampler; @group(0) @binding(6) var b6: sampler;
@group(0) @binding(7) var a7: sampler; @group(0) @binding(7) var b7: sampler;
@group(0) @binding(8) var a8: sampler; @group(0) @binding(8) var b8: sampler;
@group(0) @binding(9) var a9: sampler; @group(0) @binding(9) var b9: sampler;
@group(0) @binding(10) var a10: sampler; @group(0) @binding(10) var b10: sampler;
@group(0) @binding(11) var a11: sampler; @group(0) @binding(11) var b11: sampler;
@group(0) @binding(12) var a12: sampler; @group(0) @binding(12) var b12: sampler;
@group(0) @binding(13) var a13: sampler; @group(0) @binding(13) var b13: sampler;
@group(0) @binding(14) var a14: sampler; @group(0) @binding(14) var b14: sampler;
@group(0) @binding(15) var a15: sampler; @group(0) @binding(15) var b15: sampler;
@group(0) @binding(16) var a16: sampler; @group(0) @binding(16) var b16: sampler;
@group(0) @binding(17) var a17: sampler; @group(0) @binding(17) var b17: sampler;
@group(0) @binding(18) var a18: sampler; @group(0) @binding(18) var b18: sampler;
@group(0) @binding(19) var a19: sampler; @group(0) @binding(19) var b19: sampler;
@group(0) @binding(20) var a20: sampler; @group(0) @binding(20) var b20: sampler;
@group(0) @binding(21) var a21: sampler; @group(0) @binding(21) var b21: sampler;
@group(0) @binding(22) var a22: sampler; @group(0) @binding(22) var b22: sampler;
@group(0) @binding(23) var a23: sampler; @group(0) @binding(23) var b23: sampler;
@group(0) @binding(24) var a24: sampler; @group(0) @binding(24) var b24: sampler;
@group(0) @binding(25) var a25: sampler; @group(0) @binding(25) var b25: sampler;
@group(0) @binding(26) var a26: sampler; @group(0) @binding(26) var b26: sampler;
@group(0) @binding(27) var a27: sampler; @group(0) @binding(27) var b27: sampler;
@group(0) @binding(28) var a28: sampler; @group(0) @binding(28) var b28: sampler;
@group(0) @binding(29) var a29: sampler; @group(0) @binding(29) var b29: sampler;
@group(0) @binding(30) var a30: sampler; @group(0) @binding(30) var b30: sampler;
@group(1) @binding(0) var x: sampler;
@group(1) @binding(0) var y: sampler;
@group(1) @binding(0) var z: sampler;

@fragment
fn main() {
  _ = a30;
  _ = y;
  _ = z;
  //  ^ error: the entry point 'main' uses 'y' and 'z', which are both at '@group(1) @binding(0)'
  // note@35:27+1: 'y' is declared here
  // note@36:27+1: give this one a binding of its own
}
