var<private> x: array<vec3<f32>, 4;
//                   ^ error: no '>' closes this template list
