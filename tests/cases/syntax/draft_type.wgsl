type Color = vec4f;
// error@1:1+4: 'type' is an early draft's syntax: write 'alias'
