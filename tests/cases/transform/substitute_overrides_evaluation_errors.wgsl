// Override-expressions fail as const-expressions do, but only in the chosen entry point.
override zero = 0;
override far = 4;
override ratio = 1 / zero;
var<private> values: array<i32, 4>;

@fragment fn initializer() { _ = ratio; }
@fragment fn divisor() { values[0] /= zero; }
@fragment fn index() { values[far] = 1; }
@fragment fn innocent() { values[zero] = far; }

// args: -e innocent

// args: -e initializer
// error@4:22+4: an integer cannot be divided by zero

// args: -e divisor
// error@8:39+4: an integer cannot be divided by zero

// args: -e index
// error@9:31+3: the index is 4, but must be from 0 to 3 for 'array<i32, 4>'
