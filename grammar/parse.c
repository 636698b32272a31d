#include "grammar/parse.h"

#include "grammar/automaton.h"
#include "grammar/syntax_error.h"

// A guess at how many names a module has, which saves growing the table in its first small steps.
static uint32_t likely_name_count(const SourceSet *sources) {
  uint32_t count = 30 + sources->length / 32;
  return count < 4000 ? count : 4000;
}

Syntax parse_module(Context *context) {
  const SourceSet *sources = context->sources;
  Parser parser = {
      .context = context,
      .arena = &context->arena,
      .text = sources->text,
      .names = name_table_new(&context->arena, &context->scratch, context->seed,
                              likely_name_count(sources)),
  };
  Lexer lexer = {.arena = &context->scratch, .text = sources->text};
  for (uint32_t i = 0; i < sources->count && parser.state == PARSER_RUNNING; i++) {
    lexer.rest = sources->sources[i].span;
    Span last = automaton_parse(&parser, &lexer);
    if (parser.state == PARSER_STUCK) report_syntax_error(context, sources->sources[i].span);
    // Braces are counted as they open, so only an expression can fill the stack.
    if (parser.state == PARSER_OVERFLOW) parser_stop_at_depth(&parser, last);
  }
  return parser.syntax;
}
