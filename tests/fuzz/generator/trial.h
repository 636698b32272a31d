// A trial generates a program, compiles it under some options and runs it. It ends the process
// with a finding unless the buffers then hold what the generator's evaluator says, padding
// included.

#ifndef WOAD_TESTS_FUZZ_GENERATOR_TRIAL_H
#define WOAD_TESTS_FUZZ_GENERATOR_TRIAL_H

#include "tests/fuzz/generator/program.h"

enum { OPTION_BYTES = 32, TRIAL_BYTES = OPTION_BYTES + PROGRAM_BYTES };

// Gives the program, which lasts until the next call. NULL if it was skipped, for running too long
// or for needing what the device lacks.
const Program *run_trial(Bytes bytes, bool validates);

// From now on, SIGVTALRM ends the process if it works for much longer than any one trial should.
void restart_watchdog(void);

// Zeroes as many of the bytes as it can while their trial still has a finding.
void reduce_finding(uint8_t bytes[TRIAL_BYTES]);

#endif
