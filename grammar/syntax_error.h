// Explains why a source does not parse.

#ifndef WOAD_GRAMMAR_SYNTAX_ERROR_H
#define WOAD_GRAMMAR_SYNTAX_ERROR_H

#include "base/context.h"

// Reads the source again, finds the first token that cannot be where it is, and reports it.
COLD void report_syntax_error(Context *context, Span source);

#endif
