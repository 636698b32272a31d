#include "sem/claims.h"

#include <stdlib.h>
#include "sem/reach.h"

typedef LIST(Claim *) ClaimList;

// By the id of a variable, its claims to places that have several. NULL if there are none.
static ClaimList *find_rival_claims(const ClaimSearch *search) {
  Arena *scratch = &search->context->scratch;
  Map places = context_map(search->context, scratch);
  ClaimList *rivals = NULL;
  for (uint32_t i = 0; i < search->claims.count; i++) {
    Claim *claim = &search->claims.items[i];
    Claim *first = (Claim *)map_get(&places, claim->place[0], claim->place[1]);
    if (!first) {
      map_add(&places, claim->place[0], claim->place[1], claim);
      continue;
    }
    if (!rivals) rivals = ARENA_ARRAY(scratch, ClaimList, search->program->symbol_count);
    if (!first->first) LIST_PUSH(scratch, &rivals[first->variable->id], first);
    LIST_PUSH(scratch, &rivals[claim->variable->id], claim);
    claim->first = first->first = first;
  }
  return rivals;
}

static int compare_claims(const void *left, const void *right) {
  const Claim *a = *(Claim *const *)left, *b = *(Claim *const *)right;
  return (a > b) - (a < b);
}

// In the order in which they were made.
static void list_reached_claims(const Reach *reach, const ClaimList *rivals, ClaimList *reached) {
  enum { STEPS_TO_SORT = 16 };
  reached->count = 0;
  for (uint32_t i = 0; i < reach->globals.count; i++) {
    const ClaimList *claims = &rivals[reach->globals.items[i]->id];
    for (uint32_t j = 0; j < claims->count; j++)
      LIST_PUSH(&reach->context->scratch, reached, claims->items[j]);
  }
  context_spend(reach->context, (uint64_t)STEPS_TO_SORT * reached->count);
  if (reached->count)
    qsort((void *)reached->items, reached->count, sizeof(Claim *), compare_claims);
}

static void check_entry_claims(ClaimSearch *search, const Function *entry,
                               const ClaimList *reached) {
  for (uint32_t i = 0; i < reached->count; i++) {
    Claim *claim = reached->items[i], *first = claim->first;
    if (first->entry == entry && !claim->is_reported) {
      claim->is_reported = true;
      search->report(search->user, (Rivalry){entry, first->latest, claim});
    }
    first->entry = entry;
    first->latest = claim;
  }
}

void claims_search(ClaimSearch *search) {
  const ClaimList *rivals = find_rival_claims(search);
  if (!rivals) return;
  Reach reach = reach_new(search->context, search->program);
  ClaimList reached = {0};
  for (uint32_t i = 0; i < search->program->functions.count; i++) {
    const Function *entry = search->program->functions.items[i];
    if (!is_chosen_entry_point(entry, search->entry_point)) continue;
    search->context->focus = entry->symbol->span;
    reach_clear(&reach);
    reach_add(&reach, entry);
    list_reached_claims(&reach, rivals, &reached);
    check_entry_claims(search, entry, &reached);
  }
}
