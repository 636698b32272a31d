library_sources += files(
  'foreign.c',
  'vocabulary.c',
  'walk.c',
)
