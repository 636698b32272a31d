var<private> x: 3;
//              ^ error: expected a type, saw '3'
