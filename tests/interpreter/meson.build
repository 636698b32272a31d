# The SPIR-V interpreter, which holds none of woad.

interpreter = declare_dependency(
  link_with: static_library(
    'interpreter',
    'composite.c',
    'control.c',
    'image.c',
    'integer.c',
    'interpreter.c',
    'load.c',
    'memory.c',
    'real.c',
    dependencies: [posix, spirv_headers, math],
  ),
  dependencies: [posix, math],
)

if cmocka.found() and spirv_tools.found()
  test(
    'interpreter',
    executable('interpreter_test', 'interpreter_test.c', dependencies: [cmocka, interpreter, validator]),
    suite: 'unit',
  )
else
  test(
    'interpreter',
    python,
    args: ['-c', 'print("CMocka or SPIRV-Tools is missing"); exit(77)'],
    suite: 'unit',
  )
endif
