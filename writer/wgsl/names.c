// Each spelling has a stack of the locals in scope that have it. A use takes off the stack, for
// good, whatever stands above the thing that it means, so the work is linear.

#include "writer/wgsl/names.h"

#include "base/text.h"

struct Spelling {
  const char *text;
  NameHolder *innermost;  // local
  NameHolder *global;
  bool is_used_as_predeclared;

  // `text_1`, `text_2` and so on, less those that the program has. Globals take the first, and each
  // function takes from the rest.
  LIST(const char *) variants;
  uint32_t last_number;
  uint32_t taken_by_globals, taken, function;
};

static bool spelling_matches(const void *item, const void *key) {
  return !strcmp(((const Spelling *)item)->text, key);
}

static Spelling *spelling_find(const Naming *naming, const char *text) {
  uint64_t hash = hash_string(naming->context->seed, text);
  return (Spelling *)table_find(&naming->spellings, hash, spelling_matches, text);
}

static Spelling *spelling_of(Naming *naming, const char *text) {
  Spelling *spelling = spelling_find(naming, text);
  if (spelling) return spelling;
  Arena *arena = &naming->context->scratch;
  spelling = ARENA_NEW(arena, Spelling);
  spelling->text = arena_duplicate(arena, text);
  table_add(arena, &naming->spellings, hash_string(naming->context->seed, text), spelling);
  return spelling;
}

// Variants of different spellings cannot collide: what precedes the last `_` tells them apart.
static const char *spelling_variant(Naming *naming, Spelling *spelling, uint32_t index) {
  Arena *arena = &naming->context->scratch;
  while (spelling->variants.count <= index) {
    const char *text = arena_printf(arena, "%s_%u", spelling->text, ++spelling->last_number);
    if (!spelling_find(naming, text)) LIST_PUSH(arena, &spelling->variants, text);
  }
  return spelling->variants.items[index];
}

NameHolder *naming_local(Naming *naming, const char *name) {
  NameHolder *holder = ARENA_NEW(&naming->context->scratch, NameHolder);
  holder->spelling = spelling_of(naming, name);
  return holder;
}

NameHolder *naming_numbered(Naming *naming, const char *stem) {
  NameHolder *holder = naming_local(naming, stem);
  holder->needs_new_name = true;
  LIST_PUSH(&naming->context->scratch, &naming->globals, holder);
  return holder;
}

NameHolder *naming_global(Naming *naming, const char *name) {
  NameHolder *holder = naming_numbered(naming, name);
  if (holder->spelling->global) return holder;
  holder->needs_new_name = false;
  holder->spelling->global = holder;
  return holder;
}

bool naming_is_public(const Naming *naming, const char *name) {
  const Spelling *spelling = spelling_find(naming, name);
  return spelling && spelling->global && spelling->global->is_public;
}

void naming_declare(Naming *naming, NameHolder *local) {
  if (!naming->is_rehearsal || local->needs_new_name || local->scope) return;
  NameHolder *other = local->spelling->innermost;
  if (other && other->scope == naming->scope) {
    local->needs_new_name = true;
    return;
  }
  local->scope = naming->scope;
  local->hidden = other;
  local->spelling->innermost = local;
  LIST_PUSH(&naming->context->scratch, &naming->locals, local);
}

void naming_begin_function(Naming *naming) { naming->function++; }

void naming_open_scope(Naming *naming) { naming->scope++; }

void naming_close_scope(Naming *naming) {
  while (naming->locals.count && LIST_LAST(&naming->locals)->scope == naming->scope) {
    NameHolder *local = LIST_POP(&naming->locals);
    if (!local->needs_new_name) local->spelling->innermost = local->hidden;
    local->scope = 0;
  }
  naming->scope--;
}

static void spelling_uncover(Spelling *spelling, const NameHolder *meant) {
  while (spelling->innermost && spelling->innermost != meant) {
    spelling->innermost->needs_new_name = true;
    spelling->innermost = spelling->innermost->hidden;
  }
}

void naming_use(Naming *naming, const NameHolder *holder) {
  if (naming->is_rehearsal && !holder->needs_new_name) spelling_uncover(holder->spelling, holder);
}

void naming_use_predeclared(Naming *naming, const char *name) {
  if (!naming->is_rehearsal) return;
  Spelling *spelling = spelling_of(naming, name);
  spelling->is_used_as_predeclared = true;
  spelling_uncover(spelling, NULL);
}

void naming_end_rehearsal(Naming *naming) {
  naming->is_rehearsal = false;
  for (uint32_t i = 0; i < naming->globals.count; i++) {
    NameHolder *global = naming->globals.items[i];
    Spelling *spelling = global->spelling;
    if (global->needs_new_name || spelling->is_used_as_predeclared)
      global->new_name = spelling_variant(naming, spelling, spelling->taken_by_globals++);
  }
}

const char *naming_text(Naming *naming, NameHolder *holder) {
  Spelling *spelling = holder->spelling;
  if (holder->new_name) return holder->new_name;
  if (naming->is_rehearsal || !holder->needs_new_name) return spelling->text;
  if (spelling->function != naming->function) spelling->taken = spelling->taken_by_globals;
  spelling->function = naming->function;
  holder->new_name = spelling_variant(naming, spelling, spelling->taken++);
  return holder->new_name;
}
