// Each link uses the last twice, and is written once.
// args: --spec-constants
// spirv-count: 40 OpSpecConstantOp %int IAdd
// spirv-count: 40 OpFAdd
override n0 = 1;
override x0 = 1.0;
override n1 = n0 + n0; override x1 = x0 + x0;
override n2 = n1 + n1; override x2 = x1 + x1;
override n3 = n2 + n2; override x3 = x2 + x2;
override n4 = n3 + n3; override x4 = x3 + x3;
override n5 = n4 + n4; override x5 = x4 + x4;
override n6 = n5 + n5; override x6 = x5 + x5;
override n7 = n6 + n6; override x7 = x6 + x6;
override n8 = n7 + n7; override x8 = x7 + x7;
override n9 = n8 + n8; override x9 = x8 + x8;
override n10 = n9 + n9; override x10 = x9 + x9;
override n11 = n10 + n10; override x11 = x10 + x10;
override n12 = n11 + n11; override x12 = x11 + x11;
override n13 = n12 + n12; override x13 = x12 + x12;
override n14 = n13 + n13; override x14 = x13 + x13;
override n15 = n14 + n14; override x15 = x14 + x14;
override n16 = n15 + n15; override x16 = x15 + x15;
override n17 = n16 + n16; override x17 = x16 + x16;
override n18 = n17 + n17; override x18 = x17 + x17;
override n19 = n18 + n18; override x19 = x18 + x18;
override n20 = n19 + n19; override x20 = x19 + x19;
override n21 = n20 + n20; override x21 = x20 + x20;
override n22 = n21 + n21; override x22 = x21 + x21;
override n23 = n22 + n22; override x23 = x22 + x22;
override n24 = n23 + n23; override x24 = x23 + x23;
override n25 = n24 + n24; override x25 = x24 + x24;
override n26 = n25 + n25; override x26 = x25 + x25;
override n27 = n26 + n26; override x27 = x26 + x26;
override n28 = n27 + n27; override x28 = x27 + x27;
override n29 = n28 + n28; override x29 = x28 + x28;
override n30 = n29 + n29; override x30 = x29 + x29;
override n31 = n30 + n30; override x31 = x30 + x30;
override n32 = n31 + n31; override x32 = x31 + x31;
override n33 = n32 + n32; override x33 = x32 + x32;
override n34 = n33 + n33; override x34 = x33 + x33;
override n35 = n34 + n34; override x35 = x34 + x34;
override n36 = n35 + n35; override x36 = x35 + x35;
override n37 = n36 + n36; override x37 = x36 + x36;
override n38 = n37 + n37; override x38 = x37 + x37;
override n39 = n38 + n38; override x39 = x38 + x38;
override n40 = n39 + n39; override x40 = x39 + x39;

@fragment fn main() -> @location(0) f32 { return f32(n40) * x40; }
