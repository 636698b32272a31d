/* outer /* inner */
// error@1:1+2: this comment is never closed; comments nest, so each '/*' needs its own '*/'
fn f() {}
