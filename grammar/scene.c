#include "grammar/scene.h"

#include "base/text.h"

enum { LONGEST_QUOTE = 48 };

const char *scene_quote(const Scene *scene, Span span) {
  const char *text = scene->text + span.start;
  uint32_t length = span.end - span.start;
  bool is_cut = length > LONGEST_QUOTE;
  if (is_cut) length = source_cut(text, LONGEST_QUOTE);
  return arena_printf(&scene->context->scratch, "%.*s%s", (int)length, text, is_cut ? "..." : "");
}

bool scene_spells(const Scene *scene, const Token *token, const char *spellings) {
  for (;; spellings++) {
    size_t length = strcspn(spellings, "| ");
    if (length == token->span.end - token->span.start &&
        !memcmp(spellings, scene->text + token->span.start, length))
      return true;
    spellings += length;
    if (*spellings != '|') return false;
  }
}

bool scene_starts_line(const Scene *scene, const Token *token) {
  if (token->kind == TOKEN_END || token[-1].kind == TOKEN_END) return true;
  for (uint32_t at = token[-1].span.end; at < token->span.start; at++)
    if (source_line_break(scene->text + at)) return true;
  return false;
}

const Token *scene_opener(const Token *token) {
  for (uint32_t depth = 0; (--token)->kind != TOKEN_END;) {
    switch (token->kind) {
      case TOKEN_CLOSE_PAREN:
      case TOKEN_CLOSE_BRACKET:
      case TOKEN_CLOSE_BRACE:
      case TOKEN_TEMPLATE_CLOSE: depth++; break;
      case TOKEN_OPEN_PAREN:
      case TOKEN_OPEN_BRACKET:
      case TOKEN_OPEN_BRACE:
      case TOKEN_TEMPLATE_OPEN:
        if (!depth--) return token;
        break;
      default: break;
    }
  }
  return NULL;
}
