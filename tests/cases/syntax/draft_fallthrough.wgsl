fn f() {
  switch 1 { case 1: { fallthrough; } default: {} }
  //                   ^^^^^^^^^^^ error: WGSL has no 'fallthrough': give one case several selectors, as in 'case 1, 2'
}
