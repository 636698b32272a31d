fn f() {
  vec3<f32> x;
//^^^^^^^^^^^ error: the type goes after the name: write 'var x: T'
}
