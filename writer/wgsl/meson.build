library_sources += files(
  'constant.c',
  'expr.c',
  'module.c',
  'names.c',
  'printer.c',
  'stmt.c',
  'type.c',
)
