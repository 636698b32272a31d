library_sources += files(
  'aliasing.c',
  'constant.c',
  'evaluate.c',
  'evaluate_composite.c',
  'evaluate_lane.c',
  'evaluate_preconditions.c',
  'stages.c',
  'texture.c',
  'uniformity.c',
  'uniformity_flow.c',
  'uniformity_graph.c',
  'uniformity_report.c',
)
