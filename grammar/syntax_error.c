#include "grammar/syntax_error.h"

#include "grammar/automaton.h"
#include "grammar/word.h"

void report_syntax_error(Context *context, Span source) {
  Lexer lexer = {.arena = &context->scratch, .text = context->sources->text, .rest = source};
  Recognizer recognizer = {.arena = &context->scratch};
  for (uint32_t i = 0;; i++) {
    if (i == lexer.tokens.count) lexer_add_batch(&lexer);
    Token token = lexer.tokens.items[i];
    const char *text = lexer.text + token.span.start;
    uint32_t length = token.span.end - token.span.start;
    if (token.kind == TOKEN_NAME && word_is_reserved(text, length)) token.kind = TOKEN_RESERVED;
    if (recognizer_take(&recognizer, token.kind)) continue;
    report_error(context, token.span, "syntax error");
    return;
  }
}
