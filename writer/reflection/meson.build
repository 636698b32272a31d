library_sources += files(
  'json.c',
  'pairs.c',
  'reflection.c',
  'resources.c',
  'spirv.c',
  'stage.c',
  'views.c',
)
