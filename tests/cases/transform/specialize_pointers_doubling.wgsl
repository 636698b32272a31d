// Each level doubles the copies, until they pass the limit on generated code.
struct S0 { a: u32 }
struct S1 { a: S0, b: S0 }
struct S2 { a: S1, b: S1 }
struct S3 { a: S2, b: S2 }
struct S4 { a: S3, b: S3 }
struct S5 { a: S4, b: S4 }
struct S6 { a: S5, b: S5 }
struct S7 { a: S6, b: S6 }
struct S8 { a: S7, b: S7 }
struct S9 { a: S8, b: S8 }
struct S10 { a: S9, b: S9 }
struct S11 { a: S10, b: S10 }
struct S12 { a: S11, b: S11 }
struct S13 { a: S12, b: S12 }
struct S14 { a: S13, b: S13 }
struct S15 { a: S14, b: S14 }
struct S16 { a: S15, b: S15 }
struct S17 { a: S16, b: S16 }
struct S18 { a: S17, b: S17 }
struct S19 { a: S18, b: S18 }
struct S20 { a: S19, b: S19 }
var<private> tree: S20;
fn g0(p: ptr<private, S0>) { p.a = 1; }
fn g1(p: ptr<private, S1>) { g0(&p.a); g0(&p.b); }
fn g2(p: ptr<private, S2>) { g1(&p.a); g1(&p.b); }
fn g3(p: ptr<private, S3>) { g2(&p.a); g2(&p.b); }
fn g4(p: ptr<private, S4>) { g3(&p.a); g3(&p.b); }
fn g5(p: ptr<private, S5>) { g4(&p.a); g4(&p.b); }
fn g6(p: ptr<private, S6>) { g5(&p.a); g5(&p.b); }
fn g7(p: ptr<private, S7>) { g6(&p.a); g6(&p.b); }
//                           ^^^^^^^^ error: this expands past the limit on generated code: 1048576 nodes, and 16 more for each token
fn g8(p: ptr<private, S8>) { g7(&p.a); g7(&p.b); }
fn g9(p: ptr<private, S9>) { g8(&p.a); g8(&p.b); }
fn g10(p: ptr<private, S10>) { g9(&p.a); g9(&p.b); }
fn g11(p: ptr<private, S11>) { g10(&p.a); g10(&p.b); }
fn g12(p: ptr<private, S12>) { g11(&p.a); g11(&p.b); }
fn g13(p: ptr<private, S13>) { g12(&p.a); g12(&p.b); }
fn g14(p: ptr<private, S14>) { g13(&p.a); g13(&p.b); }
fn g15(p: ptr<private, S15>) { g14(&p.a); g14(&p.b); }
fn g16(p: ptr<private, S16>) { g15(&p.a); g15(&p.b); }
fn g17(p: ptr<private, S17>) { g16(&p.a); g16(&p.b); }
fn g18(p: ptr<private, S18>) { g17(&p.a); g17(&p.b); }
fn g19(p: ptr<private, S19>) { g18(&p.a); g18(&p.b); }
fn g20(p: ptr<private, S20>) { g19(&p.a); g19(&p.b); }
@fragment fn main() { g20(&tree); }
