// The check of recheck.h, for the Python runners.
//
//   what dump_after "all" gave  ->  the first fault and the text that has it, or ""

#include <stdlib.h>

#include "tests/runner/recheck.h"
#include "tests/runner/wire.h"

static void answer(void) {
  Recheck recheck = recheck_dump(wire_read_text());
  wire_write_text(recheck.fault);
}

int main(void) {
  wire_serve(answer, 60);
  return EXIT_SUCCESS;
}
