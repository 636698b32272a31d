// The source line under a message, with the message's span underlined:
//
//      14 |     color = textureSample(image, linear, uv);
//         |             ^~~~~~~~~~~~~

#ifndef WOAD_CLI_EXCERPT_H
#define WOAD_CLI_EXCERPT_H

#include <stdio.h>

#include "woad.h"

// The diagnostic has a place in `source`. The underline goes between `colour` and `reset`.
void print_excerpt(FILE *out, const woad_source *source, const woad_diagnostic *diagnostic,
                   const char *colour, const char *reset);

#endif
