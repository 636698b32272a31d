project('embed', 'c', default_options: ['c_std=c11', 'warning_level=3'])

executable(
  'embed',
  'gpu.c',
  'layout.c',
  'main.c',
  'needs.c',
  dependencies: [dependency('woad', version: '>=0.1'), dependency('vulkan')],
)
