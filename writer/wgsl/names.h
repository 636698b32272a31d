// Names for the WGSL printer. A program's names need not be unique, so the printer rehearses: it
// prints everything once, saying what it declares and uses, and whatever got in the way of a use is
// renamed when it prints again. Every other name stays as it was written.

#ifndef WOAD_WRITER_WGSL_NAMES_H
#define WOAD_WRITER_WGSL_NAMES_H

#include "base/context.h"

typedef struct Spelling Spelling;

// What is declared, as far as its name goes.
typedef struct NameHolder {
  Spelling *spelling;
  const char *new_name;
  struct NameHolder *hidden;  // the local of the same spelling that this one hides
  uint32_t scope;             // its depth while it is in scope; 0 for a global
  bool needs_new_name;
  bool is_public;  // the host knows it by its name
} NameHolder;

typedef struct Naming {
  Context *context;
  bool is_rehearsal;
  Table spellings;
  LIST(NameHolder *) globals;
  LIST(NameHolder *) locals;  // those in scope
  uint32_t scope;
  uint32_t function;  // counts the functions begun, so that each can reuse the same new names
} Naming;

// Of globals with one name, the first keeps it.
NameHolder *naming_global(Naming *naming, const char *name);
// A global that gets a new name whatever happens: `stem_1`.
NameHolder *naming_numbered(Naming *naming, const char *stem);
// Whether an entry point or an override has a name.
bool naming_is_public(const Naming *naming, const char *name);

// A local, which is not in scope until it is declared.
NameHolder *naming_local(Naming *naming, const char *name);
void naming_declare(Naming *naming, NameHolder *local);
void naming_begin_function(Naming *naming);
void naming_open_scope(Naming *naming);
void naming_close_scope(Naming *naming);

void naming_use(Naming *naming, const NameHolder *holder);
void naming_use_predeclared(Naming *naming, const char *name);

void naming_end_rehearsal(Naming *naming);
const char *naming_text(Naming *naming, NameHolder *holder);

#endif
