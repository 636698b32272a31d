// What parser.y and parser.lt offer: the automaton that Lemon makes, with its actions and without
// them.

#ifndef WOAD_GRAMMAR_AUTOMATON_H
#define WOAD_GRAMMAR_AUTOMATON_H

#include "grammar/actions.h"

// Parses the rest of the lexer's source. Returns false at a token that cannot be where it is, which
// it leaves to the caller to report.
bool automaton_parse(Parser *parser, Lexer *lexer);

// A parse that makes nothing, and so is free to try tokens out. Start one as
// `Recognizer recognizer = {.arena = arena}`.
typedef struct Recognizer {
  Arena *arena;
  LIST(uint16_t) states;
} Recognizer;

// Says whether a token of this kind may come next. If not, the recognizer is of no more use.
bool recognizer_take(Recognizer *recognizer, uint32_t kind);

#endif
