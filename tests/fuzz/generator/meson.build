# The parts of ../generator.c. Shaders are no seeds for it, so its test has random ones.

if not vulkan.found()
  generator = disabler()
  subdir_done()
endif

generator = declare_dependency(
  sources: files(
    'bytes.c',
    'evaluate.c',
    'expressions.c',
    'module.c',
    'operations.c',
    'print.c',
    'statements.c',
    'tree.c',
    'types.c',
  ),
  dependencies: [gpu_runner, validator, woad_dep],
)

test(
  'generator',
  executable('generator_test', '../generator.c', 'property.c', dependencies: generator),
  args: ['1', '5'],
  suite: 'fuzz',
  timeout: 120,
)
