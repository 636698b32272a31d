project(
  'woad',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release', 'optimization=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    # Tables leave out the fields that are zero.
    '-Wno-missing-field-initializers',
    # Calls into the C library are bound as the program loads, not during its first compile.
    '-fno-plt',
    # Constant evaluation must round each step, whatever the processor can fuse.
    '-ffp-contract=off',
  ),
  language: 'c',
)

public_includes = include_directories('api')
internal_includes = include_directories('.', 'api')
math = cc.find_library('m', required: false)
spirv_headers = dependency('SPIRV-Headers')

# Each folder adds its own.
library_sources = []
subdir('base')
subdir('ast')
subdir('grammar')
subdir('sem')
subdir('transform')
subdir('writer')
subdir('api')

# For tests that reach past woad.h, and for quick rebuilds while working on the library.
woad_internal_dep = declare_dependency(
  link_with: static_library(
    'woad-internal',
    library_sources,
    include_directories: internal_includes,
    dependencies: [math, spirv_headers],
    build_by_default: false,
  ),
  include_directories: internal_includes,
  dependencies: [math, spirv_headers],
)

subdir('packaging')
if get_option('amalgamate')
  # Declared here so that they are built beside the command.
  libwoad = both_libraries(
    'woad',
    joined_source,
    version: meson.project_version(),
    include_directories: public_includes,
    dependencies: math,
    install: true,
  )
  woad_dep = declare_dependency(
    link_with: libwoad.get_static_lib(),
    include_directories: public_includes,
    dependencies: math,
  )
else
  woad_dep = woad_internal_dep
endif

subdir('cli')
# Declared here so that it is built as build/woad.
woad_command = executable(
  'woad',
  command_sources,
  c_args: '-D_GNU_SOURCE',
  dependencies: [woad_dep, dependency('threads')],
)

subdir('tests')
