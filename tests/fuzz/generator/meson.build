# The parts of ../generator.c. Shaders are no seeds for it, so its tests have random ones.

trial_needs = [posix, math, interpreter, validator, woad_internal_dep]
trial = declare_dependency(
  link_with: static_library(
    'trial',
    'assignments.c',
    'bytes.c',
    'evaluate.c',
    'expressions.c',
    'features.c',
    'floats.c',
    'integers.c',
    'interpret.c',
    'module.c',
    'operations.c',
    'print.c',
    'reduce.c',
    'statements.c',
    'tree.c',
    'trial.c',
    'types.c',
    dependencies: trial_needs,
  ),
  dependencies: trial_needs,
)
generator = declare_dependency(sources: files('no_driver.c'), dependencies: trial)

test(
  'generator',
  executable('generator_test', 'property.c', dependencies: generator),
  args: ['1', '400', '10'],
  suite: 'fuzz',
  timeout: 120,
)

if vulkan.found()
  test(
    'generator_vulkan',
    executable(
      'generator_vulkan_test',
      ['property.c', 'vulkan_driver.c'],
      dependencies: [trial, gpu_runner],
    ),
    args: ['1', '3'],
    suite: 'fuzz',
    timeout: 120,
  )
endif
