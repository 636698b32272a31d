// What is known about a syntax error, and the ways to explain one. Each of them reports the error
// and returns true if it recognizes the cause.

#ifndef WOAD_GRAMMAR_SCENE_H
#define WOAD_GRAMMAR_SCENE_H

#include "grammar/lexer.h"

// Where in the grammar the parser was, judging by what it could have taken.
typedef enum SceneSetting {
  IN_OTHER,
  IN_MODULE,     // before a declaration
  IN_FUNCTION,   // before a statement
  BEFORE_VALUE,  // where an expression starts
  AFTER_VALUE,   // where an operator may follow
  AFTER_TARGET,  // where an assignment may follow
  BEFORE_NAME,   // where a name or a type must follow
  AFTER_MEMBER,  // of a struct
} SceneSetting;

// How many of TOKEN_END stand before and after a source's tokens, so that it is safe to look
// around.
enum { SCENE_MARGIN = 8 };

typedef struct Scene {
  Context *context;
  const char *text;
  Span source;
  const Token *at;               // the first token that cannot be where it is
  bool takes[TOKEN_KIND_COUNT];  // what could be there instead
  SceneSetting setting;
} Scene;

// The text of a span, cut short if it is long.
const char *scene_quote(const Scene *scene, Span span);
// Whether the token is one of some spellings, which `|` separates and a space or NUL ends.
bool scene_spells(const Scene *scene, const Token *token, const char *spellings);
// Whether a line break comes between the token and the one before it.
bool scene_starts_line(const Scene *scene, const Token *token);
// The innermost bracket that is open before the token, or NULL.
const Token *scene_opener(const Token *token);

// bad_text.c
bool explain_encoding(const Scene *scene);
bool explain_placeholder(const Scene *scene);
bool explain_bad_token(const Scene *scene);

// habit.c
bool explain_habit(const Scene *scene);
bool explain_misspelled_keyword(const Scene *scene);
bool explain_type_before_name(const Scene *scene);
bool explain_missing_braces(const Scene *scene);

#endif
