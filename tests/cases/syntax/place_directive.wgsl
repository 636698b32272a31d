const a = 1;
enable f16;
// error@2:1+6: 'enable' must come before every declaration
