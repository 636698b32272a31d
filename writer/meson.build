library_sources += files(
  'reflection.c',
  'reflection_json.c',
  'reflection_pairs.c',
  'reflection_resources.c',
  'reflection_spirv.c',
  'reflection_stage.c',
  'wgsl.c',
  'wgsl_expressions.c',
  'wgsl_names.c',
  'wgsl_statements.c',
  'wgsl_values.c',
)
subdir('spirv')
