// A program to WGSL text.

#ifndef WOAD_WRITER_WGSL_WGSL_H
#define WOAD_WRITER_WGSL_WGSL_H

#include "base/text.h"
#include "sem/program.h"

// Adds the program to `text`. It is standard WGSL unless the program has forms that only transforms
// make, such as var<in>. Symbols are renamed where one would hide another, or a predeclared name.
// Returns one of those that a host knows by its name, or NULL.
COLD const Symbol *wgsl_write(Context *context, const Program *program, Text *text);

#endif
