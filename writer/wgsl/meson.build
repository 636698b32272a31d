library_sources += files(
  'expr.c',
  'module.c',
  'names.c',
  'stmt.c',
  'value.c',
)
