subdir('reflection')
subdir('spirv')
subdir('wgsl')
