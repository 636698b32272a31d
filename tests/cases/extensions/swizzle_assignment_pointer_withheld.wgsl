// args: --check --withhold pointer_composite_access

fn f(p: ptr<function, vec4f>) {
  (*p).xy = vec2(1, 2);
  p.xy = vec2(1, 2);
//^^^^ error: 'pointer.member' needs the extension 'pointer_composite_access', which is not available here
}
