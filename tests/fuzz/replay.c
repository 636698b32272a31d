// Runs a fuzz target with no fuzzer: on each file that is named, and on the .wgsl files under each
// folder.

#include <ftw.h>
#include <stdbool.h>
#include <string.h>

#include "tests/fuzz/fuzz.h"

static unsigned replayed;

static int replay(const char *path, const struct stat *status, int kind, struct FTW *place) {
  const char *suffix = strrchr(path, '.');
  bool is_wanted = place->level == 0 || (suffix && !strcmp(suffix, ".wgsl"));
  if (kind != FTW_F || !is_wanted) return 0;
  FILE *file = fopen(path, "rb");
  if (!file) return -1;
  size_t size = (size_t)status->st_size;
  uint8_t *data = malloc(size ? size : 1);
  bool was_read = data && fread(data, 1, size, file) == size;
  fclose(file);
  fprintf(stderr, "%s\n", path);
  if (was_read) LLVMFuzzerTestOneInput(data, size);
  free(data);
  replayed++;
  return was_read ? 0 : -1;
}

int main(int count, char **arguments) {
  for (int i = 1; i < count; i++) {
    if (nftw(arguments[i], replay, 16, 0) == 0) continue;
    perror(arguments[i]);
    return EXIT_FAILURE;
  }
  printf("%u passed, 0 failed\n", replayed);
  return replayed ? EXIT_SUCCESS : EXIT_FAILURE;
}
