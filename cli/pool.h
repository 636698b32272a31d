// Runs one step of every job on several threads, and shows a terminal how far it has got.

#ifndef WOAD_CLI_POOL_H
#define WOAD_CLI_POOL_H

#include "job.h"

// `verb` is what the progress line calls the step.
void run_jobs(const Options *options, Job *jobs, void (*step)(Job *job), const char *verb);

#endif
