enable f16;
override scale = 1.0;
@id(3) override steps = 1u;
override small = 1h;
override offset = 1;
@fragment fn main() {}

// args: --override scael=1
// error: there is no override with the key 'scael'
// note: did you mean 'scale'?

// args: --override steps=1
// error: there is no override with the key 'steps'
// note@3:17+5: 'steps' has an '@id', so its key is '3'

// args: --override 03=1
// error: there is no override with the key '03'

// args: --override 3=-1 --override scale=1e39 --override small=65520 --override offset=2147483648
// error@2:10+5: the value 1e+39 given for 'scale' does not fit in 'f32'
// error@3:17+5: the value -1 given for 'steps' does not fit in 'u32'
// error@4:10+5: the value 65520 given for 'small' does not fit in 'f16'
// error@5:10+6: the value 2147483648 given for 'offset' does not fit in 'i32'
