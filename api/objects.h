// The objects behind woad.h's opaque types.

#ifndef WOAD_API_OBJECTS_H
#define WOAD_API_OBJECTS_H

#include "api/call.h"
#include "sem/program.h"

struct woad_module {
  Object object;
  Context context;  // its arena holds everything below
  SourceSet sources;
  TypeTable types;
  const Program *program;  // if the status is WOAD_OK
};

struct woad_result {
  Object object;
  const uint32_t *words;
  size_t word_count;
  Text wgsl, dump;
};

// Checks a compile's options, and settles those whose default depends on others.
void options_settle(Context *context, woad_compile_options *options);

#endif
