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
    # Constant evaluation must round each step, whatever the processor can fuse.
    '-ffp-contract=off',
  ),
  language: 'c',
)

public_includes = include_directories('api')
internal_includes = include_directories('.', 'api')
library_dependencies = [cc.find_library('m', required: false), dependency('SPIRV-Headers')]

# Each folder adds its own.
library_sources = []
subdir('base')
subdir('ast')
subdir('grammar')
subdir('sem')
subdir('transform')
subdir('writer')
subdir('api')

libwoad = static_library(
  'woad',
  library_sources,
  include_directories: internal_includes,
  dependencies: library_dependencies,
)
woad_dep = declare_dependency(link_with: libwoad, include_directories: public_includes)
# For tests that reach past woad.h.
woad_internal_dep = declare_dependency(
  link_with: libwoad,
  include_directories: internal_includes,
  dependencies: library_dependencies,
)

subdir('cli')
# Declared here so that it is built as build/woad.
woad_command = executable(
  'woad',
  command_sources,
  c_args: '-D_GNU_SOURCE',
  dependencies: [woad_dep, dependency('threads')],
)

subdir('tests')
