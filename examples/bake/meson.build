project('bake', 'c')

woad = find_program('woad')
bake = [woad, '--format', 'c', '-o', '@OUTPUT@', '@INPUT@']
# As a file object in a command, it is a dependency too.
color = ['--include', files('shaders/color.wgsl')]

shaders = {
  'fullscreen': [],
  'grayscale': color,
  'tonemap': color + ['--override', 'exposure=1.5'],
}
headers = []
foreach name, flags : shaders
  headers += custom_target(
    input: 'shaders' / name + '.wgsl',
    output: name + '.h',
    command: bake + flags,
  )
endforeach

executable('bake', 'main.c', headers)
