// Comments may hold anything that is UTF-8: é, 朝焼け, 🎨.
// args: --check
/* They /* nest */, and // means nothing inside. **/
const/**/Δέλτα = 1;
const réflexion = 2;
const letñ = 3;
const _é = 4;
const 𐰓𐰏𐰇 = 5;
const types = 6;
const _1 = 7;
const_assert Δέλτα + réflexion + letñ + _é + 𐰓𐰏𐰇 + types + _1 == 28;
;;
struct S { a: f32, }
;
fn f(s: S,) { ; ; }
