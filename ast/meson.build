library_sources += files(
  'vocabulary.c',
  'walk.c',
)
