// A view's root identifier is that of its vector.

var<private> g: vec4f;

fn copy(to: ptr<function, vec4f>, source: ptr<function, vec4f>) { to.xy = source.zw; }
fn by_name(p: ptr<private, vec4f>) { g.zw[0] = p.xy.x; }

fn f() {
  var v: vec4f;
  copy(&v, &v);
  by_name(&g);
}

// error@10:12+2: two arguments point into 'v', and 'copy' writes through 'to'
// note@10:8+2: the other argument is here
// note: pass a pointer to a copy for one of them
// error@11:11+2: 'by_name' reads 'g' through this pointer, and also writes it by name
// note@6:38+7: 'by_name' writes 'g' here
// note: use only the pointer, or pass a pointer to a copy
