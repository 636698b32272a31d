library_sources += files(
  'arena.c',
  'context.c',
  'list.c',
  'name.c',
  'source.c',
  'suggest.c',
  'table.c',
  'text.c',
)
