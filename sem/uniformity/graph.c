// Facts are refuted along their lists of users, and versions of the variables are copied on write.

#include "sem/uniformity/graph.h"

static void link_input(Fact *fact, uint32_t side, Fact *input) {
  fact->inputs[side] = input;
  fact->next_user[side] = input->first_user;
  input->first_user = fact;
}

Fact *fact_new(Arena *arena, FactKind kind, Span span, Fact *input) {
  Fact *fact = arena_alloc(arena, sizeof *fact);
  *fact = (Fact){.kind = (uint8_t)kind, .span = span};
  if (fact_is_reason(fact)) {
    fact->cause = fact;
  } else if (fact_is_refuted(input)) {
    fact->cause = fact_first_step(input);
  } else if (input) {
    link_input(fact, 0, input);
  }
  return fact;
}

// Breadth first, for short explanations.
static void refute_users(Arena *arena, Fact *refuted) {
  LIST(Fact *) queue = {0};
  LIST_PUSH(arena, &queue, refuted);
  for (uint32_t i = 0; i < queue.count; i++) {
    Fact *fact = queue.items[i];
    for (Fact *user = fact->first_user; user; user = user->next_user[user->inputs[1] == fact]) {
      if (user->cause) continue;
      user->cause = fact_first_step(fact);
      LIST_PUSH(arena, &queue, user);
    }
  }
}

void fact_add_input(Arena *arena, Fact *fact, Fact *input) {
  if (!input || input == fact->inputs[0] || fact->cause) return;
  if (!input->cause) {
    link_input(fact, 1, input);
    return;
  }
  fact->cause = fact_first_step(input);
  refute_users(arena, fact);
}

// -------------------------------------------------------------------------------------------------

enum { VERSION_DIGIT_BITS = 3, VERSION_WIDTH = 1 << VERSION_DIGIT_BITS };

// NULL is the version in which every variable is uniform.
struct Version {
  uint32_t edition;
  union {
    Version *parts[VERSION_WIDTH];
    Fact *facts[VERSION_WIDTH];  // at height 0
  };
};

static const Version empty_version = {0};

static uint32_t version_digit(uint32_t id, uint32_t height) {
  return id >> (height * VERSION_DIGIT_BITS) & (VERSION_WIDTH - 1);
}

static Version *version_copy(const Variables *variables, const Version *version) {
  Version *copy = arena_alloc(variables->arena, sizeof *copy);
  *copy = version ? *version : empty_version;
  copy->edition = variables->edition;
  return copy;
}

Variables variables_new(Arena *arena, uint32_t count) {
  Variables variables = {.arena = arena};
  for (; count > VERSION_WIDTH; count = (count + VERSION_WIDTH - 1) / VERSION_WIDTH)
    variables.height++;
  return variables;
}

Fact *variables_get(const Variables *variables, uint32_t id) {
  const Version *version = variables->current;
  for (uint32_t height = variables->height; version && height; height--)
    version = version->parts[version_digit(id, height)];
  return version ? version->facts[version_digit(id, 0)] : NULL;
}

void variables_set(Variables *variables, uint32_t id, Fact *fact) {
  Version **link = &variables->current;
  for (uint32_t height = variables->height;; height--) {
    if (!*link || (*link)->edition != variables->edition) *link = version_copy(variables, *link);
    if (!height) break;
    link = &(*link)->parts[version_digit(id, height)];
  }
  (*link)->facts[version_digit(id, 0)] = fact;
}

// Adds `arriving` to `merged`, which already covers `latest`: so only where those two differ.
static Version *version_merge(const Variables *variables, Version *merged, const Version *latest,
                              Version *arriving, uint32_t height) {
  if (!arriving || arriving == latest || arriving == merged) return merged;
  if (!merged) return arriving;
  if (!latest) latest = &empty_version;
  Version *result = version_copy(variables, merged);
  for (uint32_t i = 0; i < VERSION_WIDTH; i++) {
    if (height && arriving->parts[i] != latest->parts[i]) {
      result->parts[i] = version_merge(variables, merged->parts[i], latest->parts[i],
                                       arriving->parts[i], height - 1);
    } else if (!height && arriving->facts[i] != latest->facts[i]) {
      result->facts[i] = fact_both(variables->arena, merged->facts[i], arriving->facts[i]);
    }
  }
  return result;
}

void variables_arrive(Variables *variables, Meeting *meeting) {
  meeting->merged = version_merge(variables, meeting->merged, meeting->latest, variables->current,
                                  variables->height);
  meeting->latest = variables_keep(variables);
}
