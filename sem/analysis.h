// The rules that look across calls. They run on a program that the resolver has accepted, whose
// functions are listed with callees before their callers. Each reports what it finds.

#ifndef WOAD_SEM_ANALYSIS_H
#define WOAD_SEM_ANALYSIS_H

#include "sem/program.h"

// What each entry point reaches must suit its stage, with no two resources on one binding and at
// most one var<immediate>.
void analyze_stages(Context *context, const Program *program);

// Section alias-analysis of the specification.
void analyze_aliasing(Context *context, const Program *program);

// Section uniformity. The resolver has stamped each collective call with its `severity`.
void analyze_uniformity(Context *context, const Program *program);

#endif
