# CMocka tests. Each name has a NAME_test.c here.
unit_tests = [
  'clone',
  'constant',
  'override_values',
  'external',
  'parse',
  'reflection',
  'spirv_limits',
  'tables',
  'threads',
  'zero_builtins',
]

foreach name : unit_tests
  if cmocka.found()
    program = executable(
      name + '_test',
      name + '_test.c',
      dependencies: [cmocka, posix, woad_internal_dep, dependency('threads')],
    )
    test(name, program, suite: 'unit', workdir: meson.project_source_root(), timeout: 300)
  else
    test(name, python, args: ['-c', 'print("CMocka is missing"); exit(77)'], suite: 'unit')
  endif
endforeach
