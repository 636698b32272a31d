struct S {}
//       ^^ error: a struct needs at least one member
