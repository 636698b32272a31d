[[block]] struct S { a: f32 }
// error@1:1+9: this is an early draft's syntax, and no longer needed: remove it
