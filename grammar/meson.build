# Lemon fails on a conflict, and finds the lempar.c that was installed with it.
parser = custom_target(
  input: 'parser.y',
  output: ['parser.c', 'parser.h'],
  command: [find_program('lemon'), '-q', '-d@OUTDIR@', '@INPUT@'],
)
lexer = custom_target(
  input: 'lexer.re',
  output: 'lexer.c',
  command: [
    find_program('re2c'),
    ['-W', '-Werror', '--no-generation-date', '--no-version'],
    ['-o', '@OUTPUT@', '@INPUT@'],
  ],
)

library_sources += [parser, lexer]
library_sources += files(
  'bad_text.c',
  'declaration.c',
  'expression.c',
  'habit.c',
  'literal.c',
  'parse.c',
  'scene.c',
  'statement.c',
  'syntax_error.c',
  'word.c',
)
