enable f16
//     ^^^ error: missing ';' after 'f16'
