library_sources += files(
  'constant.c',
  'evaluate.c',
  'evaluate_composite.c',
  'evaluate_lane.c',
  'evaluate_preconditions.c',
  'texture.c',
)
