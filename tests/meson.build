# Every test needs the library alone, and some need more. One whose needs are missing is skipped.

wanted = get_option('tests')
python = find_program('python3', required: wanted)
if not python.found() or (meson.is_subproject() and wanted.auto())
  subdir_done()
endif

cmocka = dependency('cmocka', required: wanted)
vulkan = dependency('vulkan', version: '>=1.3', required: wanted)
spirv_tools = dependency('SPIRV-Tools', required: wanted)
posix = declare_dependency(
  compile_args: '-D_XOPEN_SOURCE=700',
  include_directories: internal_includes,
)

# Workers, which run.py drives. Each is known by its place, build/tests/NAME.
wire = declare_dependency(
  link_with: static_library('wire', 'runner/wire.c', dependencies: posix),
  dependencies: posix,
)
executable('compile_worker', 'corpus/compile_worker.c', dependencies: [wire, woad_dep])

if spirv_tools.found()
  # The library is C++, and may be static.
  cxx_runtime = cc.find_library(host_machine.system() == 'darwin' ? 'c++' : 'stdc++')
  executable(
    'spirv_worker',
    'runner/spirv_worker.c',
    dependencies: [wire, spirv_tools, cxx_runtime, library_dependencies],
  )
endif

second = get_option('second_spirv_tools')
if second != ''
  executable(
    'second_spirv_worker',
    'runner/spirv_worker.c',
    c_args: ['-isystem', second / 'include'],
    link_args: [second / 'lib/libSPIRV-Tools-shared.so', '-Wl,--allow-shlib-undefined'],
    build_rpath: second / 'lib',
    dependencies: wire,
  )
endif

if vulkan.found()
  gpu_runner = declare_dependency(
    link_with: static_library(
      'gpu_runner',
      ['gpu/runner/device.c', 'gpu/runner/draw.c', 'gpu/runner/pass.c', 'gpu/runner/resource.c'],
      dependencies: [posix, vulkan],
    ),
    dependencies: posix,
  )
  executable('gpu_worker', 'gpu/runner/gpu_worker.c', dependencies: [wire, gpu_runner])
endif

subdir('unit')

# Each uses every core.
run = files('run.py')
build = ['--build', meson.project_build_root()]
foreach folder : ['cases', 'gpu']
  path = meson.current_source_dir() / folder
  test(folder, python, args: [run, 'cases', build, path], suite: 'wgsl', timeout: 600)
endforeach

corpus_runs = {
  'real': ['real', 'reports'],
  'compile': ['compile'],
  'validation': ['validation'],
  'execution': ['execution'],
}
foreach name, args : corpus_runs
  test(name, python, args: [run, 'corpus', build, args], suite: 'corpus', is_parallel: false, timeout: 1200)
endforeach
