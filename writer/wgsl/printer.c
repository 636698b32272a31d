// Lines and names as WGSL text.

#include "writer/wgsl/printer.h"

// Indentation has an end, so that the text grows only in step with a nest.
void print_line(Printer *p, const char *text) {
  enum { DEEPEST_INDENT = 24 };
  print_text(p, "\n");
  for (uint32_t i = 0; i < p->indent && i < DEEPEST_INDENT; i++) print_text(p, "  ");
  print_text(p, text);
}

void print_predeclared(Printer *p, const char *name) {
  naming_use_predeclared(&p->naming, name);
  print_text(p, name);
}

void print_name(Printer *p, NameHolder *holder) { print_text(p, naming_text(&p->naming, holder)); }

void print_use(Printer *p, NameHolder *holder) {
  naming_use(&p->naming, holder);
  print_name(p, holder);
}

NameHolder *printer_holder(Printer *p, const Symbol *symbol) {
  bool is_global = symbol_is_global(symbol);
  NameHolder **slot = is_global ? &p->globals[symbol->id] : &p->locals[symbol->id];
  if (!*slot) *slot = (is_global ? naming_global : naming_local)(&p->naming, symbol->name->text);
  return *slot;
}
