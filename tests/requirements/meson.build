# Reflected requirements, held against the Vulkan validation layers.
if vulkan.found()
  executable(
    'pipeline_worker',
    'pipeline_worker.c',
    'strict_device.c',
    dependencies: [wire, gpu_runner],
    override_options: unsanitized,
  )
endif

foreach name, args : {'own_pipelines': [], 'real_pipelines': ['--real', '5']}
  test(
    name,
    python,
    args: ['-m', 'requirements.check', meson.project_build_root(), args],
    workdir: meson.project_source_root() / 'tests',
    suite: args.length() == 0 ? 'command' : 'corpus',
    timeout: 600,
  )
endforeach
