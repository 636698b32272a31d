struct S { type: u32 }
//         ^^^^ error: 'type' is a reserved word, so it cannot be a name; choose another, such as 'type_'
