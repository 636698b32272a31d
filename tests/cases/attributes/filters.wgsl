diagnostic(off, derivative_uniformity);
diagnostic(off, derivative_uniformity);
diagnostic(warning, derivative_uniformity);
// error@3:1+42: this rule already has a filter here
// note@1:1+38: the first filter is here
diagnostic(off, derivative_uniformty);
//              ^^^^^^^^^^^^^^^^^^^^ warning: 'derivative_uniformty' is not a diagnostic rule
// note: did you mean 'derivative_uniformity'?
diagnostic(off, vendor.rule);
diagnostic(quiet, subgroup_uniformity);
//         ^^^^^ error: 'quiet' is not a severity
// note: it can be 'error', 'warning', 'info' or 'off'

fn f() {
  @diagnostic(off, subgroup_uniformity) @diagnostic(off, subgroup_uniformity) {}
  //                                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: this rule already has a filter here
  // note@15:3+37: the first filter is here
  @diagnostic(off) {}
  // error@18:3+16: a diagnostic filter takes a severity and a rule, as in '(off, derivative_uniformity)'
}
