# Programs that try to get a guard dropped where it is needed.

if not spirv_tools.found()
  test('guards', python, args: ['-c', 'print("SPIRV-Tools is missing"); exit(77)'], suite: 'fuzz')
  subdir_done()
endif

test(
  'guards',
  executable(
    'guards_test',
    'expressions.c',
    'guards_test.c',
    'loops.c',
    'memory.c',
    'probes.c',
    'program.c',
    'statements.c',
    'text.c',
    dependencies: [interpreter, spirv_headers, validator, woad_dep],
  ),
  args: ['1', '500'],
  suite: 'fuzz',
  timeout: 120,
)
