library_sources += files(
  'wgsl.c',
  'wgsl_expressions.c',
  'wgsl_names.c',
  'wgsl_statements.c',
  'wgsl_values.c',
)
subdir('spirv')
