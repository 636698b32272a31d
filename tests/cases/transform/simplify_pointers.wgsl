// args: --dump-after simplify-pointers
fn bump(p: ptr<function, vec2i>) { (*&*p).x++; }
fn forward(p: ptr<function, vec2i>) { bump(&*p); }

@fragment fn main() {
  var v: vec2i;
  *&v = vec2(1, 2);
  (&v).y = (*&*&v).x;
  forward(&*&v);
}
