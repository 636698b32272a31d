typedef float real;
// error@1:1+7: WGSL has no 'typedef': write 'alias Name = Type;'
