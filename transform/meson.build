library_sources += files(
  'build.c',
  'build_stmt.c',
  'build_symbol.c',
  'clone.c',
)
