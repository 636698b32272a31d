uniform vec3 eye;
//      ^^^^^^^^ error: the type goes after the name: write 'var<uniform> eye: vec3f'
