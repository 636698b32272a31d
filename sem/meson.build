library_sources += files(
  'texture.c',
)
