// In place of vulkan_driver.c, this leaves trials to the interpreter alone.

#include "tests/fuzz/generator/job.h"

const Driver *linked_driver(void) { return NULL; }
