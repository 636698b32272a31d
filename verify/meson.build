# The verifier, and the two files that call it. They are linked whole, so the linker never looks for
# those two in unverified_library, and nothing else is compiled twice.
verifier_library = static_library(
  'woad-verifier',
  '../api/compile.c',
  '../api/module.c',
  'builtin.c',
  'expr.c',
  'invariants.c',
  'program.c',
  'steps.c',
  'stmt.c',
  'symbol.c',
  'traits.c',
  c_args: '-DWOAD_VERIFY',
  build_by_default: false,
  kwargs: internal_settings,
)

# For tests that reach past woad.h, and for fuzz targets.
woad_internal_dep = declare_dependency(
  link_whole: verifier_library,
  link_with: unverified_library,
  kwargs: internal_settings,
)
