// The work for one input file. Compiling leaves the outputs in memory, so that the batch can check
// all of their paths before any is written.

#ifndef WOAD_CLI_JOB_H
#define WOAD_CLI_JOB_H

#include "identity.h"
#include "options.h"

typedef struct Output {
  char *path;
  Identity identity;
  Bytes bytes;  // empty if the compile failed
  bool is_binary;
  struct Output *next;
} Output;

typedef struct Job {
  const Options *options;
  const Input *includes;
  const char *path;
  Identity identity;

  Report report;
  Output *outputs, *last_output;
  Bytes dump;
  // In a batch, whether the file declares each --override key. NULL if that could not be told.
  bool *declares_override;
} Job;

void job_compile(Job *job);
// Writes nothing if anything failed.
void job_write(Job *job);
void job_free(Job *job);

#endif
