// The transforms, and the order in which they run.

#ifndef WOAD_TRANSFORM_PIPELINE_H
#define WOAD_TRANSFORM_PIPELINE_H

#include "transform/build.h"

// Returns its input where it has nothing to do. After it reports an error, the result is not used.
typedef const Program *Transform(Compilation *compilation, const Program *input);

typedef struct PipelineStep {
  const char *name;  // for dump_after
  Transform *run;
  bool keeps_standard_wgsl;  // the pipeline for WOAD_FORMAT_WGSL is these steps alone
} PipelineStep;

// NULL past the last.
const PipelineStep *pipeline_step(size_t index);

#endif
