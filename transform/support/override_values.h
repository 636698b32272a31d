// The values that a host gives to overrides, checked and converted by WebGPU's rules.

#ifndef WOAD_TRANSFORM_SUPPORT_OVERRIDE_VALUES_H
#define WOAD_TRANSFORM_SUPPORT_OVERRIDE_VALUES_H

#include "transform/support/build.h"

// The values by symbol id, with NULL for an override that has none. They are checked against the
// whole module, whether or not an entry point uses them.
const Constant **override_values(Compilation *compilation);

#endif
