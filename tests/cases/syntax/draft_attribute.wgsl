fn f([[location(0)]] a: f32) {}
//   ^^ error: '[[...]]' is an early draft's syntax: write each attribute as '@name(...)'
