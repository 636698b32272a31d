#include "clash.h"

#include <stdlib.h>
#include <unistd.h>

#include "alloc.h"

// A file that is read or written.
typedef struct Use {
  const Identity *identity;
  const char *path;
  const Job *writer;        // NULL for an input
  const struct Use *first;  // an earlier use of the same file
} Use;

typedef struct Uses {
  Use *items;
  size_t count, capacity;
} Uses;

static void add_use(Uses *uses, const Identity *identity, const char *path, const Job *writer) {
  if (identity->is_device) return;
  if (uses->count == uses->capacity) {
    uses->capacity *= 2;
    uses->items = allocated(realloc(uses->items, uses->capacity * sizeof *uses->items));
  }
  uses->items[uses->count] = (Use){identity, path, writer};
  uses->count++;
}

static int compare_uses(const void *left, const void *right) {
  const Use *a = *(const Use *const *)left, *b = *(const Use *const *)right;
  int order = identity_compare(a->identity, b->identity);
  return order ? order : (a > b) - (a < b);
}

static void find_first_uses(const Uses *uses) {
  Use **sorted = new_array(uses->count, sizeof(Use *));
  for (size_t i = 0; i < uses->count; i++) sorted[i] = &uses->items[i];
  qsort(sorted, uses->count, sizeof(Use *), compare_uses);
  for (size_t i = 1; i < uses->count; i++) {
    const Use *previous = sorted[i - 1];
    if (identity_compare(previous->identity, sorted[i]->identity) == 0)
      sorted[i]->first = previous->first ? previous->first : previous;
  }
  free(sorted);
}

static void report_clash(Report *report, const Use *use) {
  const Job *earlier = use->first->writer;
  const char *path = is_standard_stream(use->path) ? "<stdout>" : use->path;
  if (!earlier) {
    report_bad_call(report, "writing '%s' would overwrite the input '%s'", path, use->first->path);
  } else if (earlier == use->writer) {
    report_bad_call(report, "'%s' would write '%s' twice", earlier->path, path);
  } else {
    report_bad_call(report, "'%s' and '%s' would both write '%s'", earlier->path, use->writer->path,
                    path);
  }
}

static void report_later_uses(Report *report, const Uses *uses) {
  bool has_clash = false;
  for (const Use *use = uses->items; use < uses->items + uses->count; use++) {
    if (!use->writer || !use->first) continue;
    report_clash(report, use);
    has_clash = true;
  }
  if (has_clash)
    report_advice(report,
                  "nothing was written; give each output its own path, or name a folder "
                  "with a '/' at its end");
}

void report_clashes(Report *report, const Options *options, const Job *jobs) {
  const Job *end = jobs + options->path_count;
  Uses uses = {new_array(1, sizeof(Use)), 0, 1};
  Identity *includes = new_array(options->include_count, sizeof *includes);
  Identity standard_output = identity_of("-", STDOUT_FILENO);

  for (size_t i = 0; i < options->include_count; i++) {
    includes[i] = identity_of(options->include_paths[i], STDIN_FILENO);
    add_use(&uses, &includes[i], options->include_paths[i], NULL);
  }
  for (const Job *job = jobs; job < end; job++) add_use(&uses, &job->identity, job->path, NULL);
  if (options->compile.dump_after) add_use(&uses, &standard_output, "-", jobs);
  for (const Job *job = jobs; job < end; job++) {
    for (const Output *output = job->outputs; output; output = output->next)
      add_use(&uses, &output->identity, output->path, job);
  }
  find_first_uses(&uses);
  report_later_uses(report, &uses);

  for (size_t i = 0; i < options->include_count; i++) free(includes[i].missing);
  free(includes);
  free(standard_output.missing);
  free(uses.items);
}
