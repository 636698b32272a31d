#include "sem/claims.h"

#include "sem/spread.h"

typedef LIST(Claim *) ClaimList;

// Every claim to a place that has several, with those to one place side by side.
static ClaimList find_rival_claims(Context *context, Claim *claims, uint32_t count) {
  Arena *scratch = &context->scratch;
  Map places = context_map(context, scratch);
  for (uint32_t i = 0; i < count; i++) {
    Claim *claim = &claims[i];
    Claim *first = (Claim *)map_get(&places, claim->place[0], claim->place[1]);
    claim->first = first ? first : claim;
    if (first)
      first->last->next = claim;
    else
      map_add(&places, claim->place[0], claim->place[1], claim);
    claim->first->last = claim;
  }
  ClaimList rivals = {0};
  for (uint32_t i = 0; i < count; i++) {
    if (claims[i].first != &claims[i] || !claims[i].next) continue;
    for (Claim *claim = &claims[i]; claim; claim = claim->next) LIST_PUSH(scratch, &rivals, claim);
  }
  return rivals;
}

// `previous` is the last claim that the entry point was seen to use.
static void check_entry_claims(ClaimSearch *search, const Function *entry, Claim *const *claims,
                               const Claim **previous) {
  if (search->entry_point && strcmp(entry->symbol->name->text, search->entry_point) != 0) return;
  uint64_t mask = search->masks[entry->symbol->id];
  for (uint64_t bit = 1; mask; mask &= ~bit, bit <<= 1, claims++) {
    if (!(mask & bit)) continue;
    Claim *claim = *claims;
    bool collides = *previous && (*previous)->first == claim->first;
    if (collides && !claim->is_reported) {
      claim->is_reported = true;
      search->report(search->user, (Rivalry){entry, *previous, claim, bit});
    }
    *previous = claim;
  }
}

void claims_search(ClaimSearch *search) {
  Context *context = search->context;
  const Program *program = search->program;
  ClaimList rivals = find_rival_claims(context, search->claims.items, search->claims.count);
  if (!rivals.count) return;
  const Claim **previous = ARENA_ARRAY(&context->scratch, const Claim *, program->functions.count);
  for (uint32_t start = 0; start < rivals.count; start += SPREAD_BITS) {
    memset(search->masks, 0, program->symbol_count * sizeof search->masks[0]);
    for (uint32_t i = 0; i < SPREAD_BITS && start + i < rivals.count; i++)
      search->masks[rivals.items[start + i]->variable->id] |= (uint64_t)1 << i;
    spread_to_callers(context, program, search->masks);
    for (uint32_t i = 0; i < program->functions.count; i++) {
      const Function *function = program->functions.items[i];
      if (function->stage) check_entry_claims(search, function, rivals.items + start, &previous[i]);
    }
  }
}
