// The tokens of WGSL, and the discovery of template lists among them (section template-lists-sec).
// The patterns are over bytes: whatever is not ASCII takes a path of its own.

#include "ast/vocabulary.h"
#include "grammar/lexer.h"
#include "grammar/word.h"

/*!re2c
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = cursor;
  re2c:define:YYMARKER = marker;
  re2c:yyfill:enable = 0;

  wide = [\x80-\xff];
  blank = [ \t\n\v\f\r];
  wide_blank = "\xc2\x85" | "\xe2\x80" [\x8e\x8f\xa8\xa9];
  word_part = [a-zA-Z0-9_];
*/

enum { BATCH_TOKENS = 128 };

// A comment stops short at a NUL or at a byte that is not UTF-8, which then becomes a bad token.
static const char *skip_line_comment(const char *cursor) {
  for (uint32_t length, code_point;; cursor += length) {
    /*!local:re2c
      re2c:flags:bit-vectors = 1;

      ([^\x00\n\v\f\r] \ wide)+ { length = 0; continue; }
      [\x00\n\v\f\r]            { return cursor - 1; }
      wide {
        cursor--;
        length = source_decode(cursor, &code_point);
        if (!length || source_line_break(cursor)) return cursor;
        continue;
      }
    */
  }
}

// NULL if the comment is never closed.
static const char *skip_block_comment(const char *cursor, const char *end) {
  for (uint32_t depth = 1, code_point; depth;) {
    /*!local:re2c
      re2c:flags:bit-vectors = 1;

      "/*"                          { depth++; continue; }
      "*/"                          { depth--; continue; }
      [*/] | ([^\x00*/] \ wide)+    { continue; }
      "\x00"                        { return cursor > end ? NULL : cursor - 1; }
      wide {
        uint32_t length = source_decode(--cursor, &code_point);
        if (!length) return cursor;
        cursor += length;
        continue;
      }
    */
  }
  return cursor;
}

// Passes over blankspace and comments, but not over a comment that is never closed.
static const char *skip_trivia(const Lexer *lexer, const char *cursor) {
  for (const char *marker;;) {
    const char *start = cursor;
    /*!re2c
      blank+ | wide_blank { continue; }
      "//"                { cursor = skip_line_comment(cursor); continue; }
      "/*" {
        cursor = skip_block_comment(cursor, lexer->text + lexer->rest.end);
        if (cursor) continue;
        return start;
      }
      * { return start; }
    */
  }
}

// `a--b` subtracts a negation. A decrement can only end a statement or the header of a `for`.
static bool is_decrement(const Lexer *lexer, const char *after) {
  char next = *skip_trivia(lexer, after);
  return next == ';' || next == ')';
}

static void consider_template(Lexer *lexer, const Token *less) {
  uint32_t index = (uint32_t)(less - lexer->tokens.items);
  if (!index || (less[-1].kind != TOKEN_NAME && less[-1].kind != TOKEN_VAR)) return;
  LIST_PUSH(lexer->arena, &lexer->candidates, ((TemplateCandidate){index, lexer->depth}));
}

static bool has_candidate_here(const Lexer *lexer) {
  return lexer->candidates.count && LIST_LAST(&lexer->candidates).depth == lexer->depth;
}

static void drop_candidates_here(Lexer *lexer) {
  while (has_candidate_here(lexer)) lexer->candidates.count--;
}

// Says whether a `>` closes a template list, and if so marks the `<` that opened it.
static bool close_template(Lexer *lexer) {
  if (!has_candidate_here(lexer)) return false;
  lexer->tokens.items[LIST_POP(&lexer->candidates).token].kind = TOKEN_TEMPLATE_OPEN;
  return true;
}

// A character that is not ASCII may go on with the word before it, which has become a token by now.
// Fills in that token or `token`, and returns the one that it filled in.
COLD static Token *scan_wide(const Lexer *lexer, Token *token) {
  uint32_t at = token->span.start, code_point;
  uint32_t end = at + word_continuation_length(lexer->text + at);
  if (end > at && token > lexer->tokens.items && token[-1].span.end == at &&
      word_can_start(lexer->text + token[-1].span.start)) {
    token[-1] = (Token){{token[-1].span.start, end}, TOKEN_NAME};
    return token - 1;
  }
  uint32_t length = source_decode(lexer->text + at, &code_point);
  *token = word_can_start(lexer->text + at)
               ? (Token){{at, end}, TOKEN_NAME}
               : (Token){{at, at + (length ? length : 1)}, TOKEN_BAD_CHARACTER};
  return token;
}

// Makes room for the token after `count` others, and returns its place.
static Token *reserve_token(Lexer *lexer, uint32_t count) {
  if (!lexer->tokens.capacity) {
    lexer->tokens.capacity = 2 * BATCH_TOKENS;
    lexer->tokens.items = arena_alloc(lexer->arena, lexer->tokens.capacity * sizeof(Token));
  } else if (count == lexer->tokens.capacity) {
    lexer->tokens.items =
        list_grow(lexer->arena, lexer->tokens.items, &lexer->tokens.capacity, sizeof(Token));
  }
  return lexer->tokens.items + count;
}

#define EMIT(name) { token->kind = TOKEN_##name; break; }
#define EMIT_WITH(name, value) { token->detail = value; EMIT(name) }

static inline const char *scan_word(const char *cursor, Token *token) {
  for (;;) {
    /*!local:re2c
      re2c:flags:bit-vectors = 1;

      "alias"        { EMIT(ALIAS) }
      "break"        { EMIT(BREAK) }
      "case"         { EMIT(CASE) }
      "const"        { EMIT(CONST) }
      "const_assert" { EMIT(CONST_ASSERT) }
      "continue"     { EMIT(CONTINUE) }
      "continuing"   { EMIT(CONTINUING) }
      "default"      { EMIT(DEFAULT) }
      "diagnostic"   { EMIT(DIAGNOSTIC) }
      "discard"      { EMIT(DISCARD) }
      "else"         { EMIT(ELSE) }
      "enable"       { EMIT(ENABLE) }
      "fn"           { EMIT(FN) }
      "for"          { EMIT(FOR) }
      "if"           { EMIT(IF) }
      "let"          { EMIT(LET) }
      "loop"         { EMIT(LOOP) }
      "override"     { EMIT(OVERRIDE) }
      "requires"     { EMIT(REQUIRES) }
      "return"       { EMIT(RETURN) }
      "struct"       { EMIT(STRUCT) }
      "switch"       { EMIT(SWITCH) }
      "var"          { EMIT(VAR) }
      "while"        { EMIT(WHILE) }
      "_"            { EMIT(UNDERSCORE) }
      "false"        { EMIT_WITH(LITERAL, LITERAL_FALSE) }
      "true"         { EMIT_WITH(LITERAL, LITERAL_TRUE) }
      word_part+ | [^] { EMIT(NAME) }
    */
  }
  return cursor;
}

static inline const char *scan_number(const char *cursor, Token *token) {
  for (const char *marker;;) {
    /*!local:re2c
      re2c:flags:bit-vectors = 1;

      digit = [0-9];
      whole = "0" | [1-9] digit*;
      exponent = 'e' [+-]? digit+;
      decimal_float = whole [fh] | (digit* "." digit+ | digit+ "." digit*) exponent? [fh]?
                    | digit+ exponent [fh]?;
      hex = [0-9a-fA-F];
      hex_exponent = 'p' [+-]? digit+ [fh]?;
      hex_float = '0x' ((hex* "." hex+ | hex+ "." hex*) hex_exponent? | hex+ hex_exponent);

      whole [iu]?     { EMIT_WITH(LITERAL, LITERAL_DECIMAL_INTEGER) }
      '0x' hex+ [iu]? { EMIT_WITH(LITERAL, LITERAL_HEX_INTEGER) }
      decimal_float   { EMIT_WITH(LITERAL, LITERAL_DECIMAL_FLOAT) }
      hex_float       { EMIT_WITH(LITERAL, LITERAL_HEX_FLOAT) }
      (digit | decimal_float | hex_float) word_part+ | [^] { EMIT(BAD_NUMBER) }
    */
  }
  return cursor;
}

// Adds tokens until the list is full or the batch is complete, and says whether it is complete.
static bool scan_tokens(Lexer *lexer, ptrdiff_t enough) {
  const char *text = lexer->text, *cursor = text + lexer->rest.start, *marker;
  Token *token = reserve_token(lexer, lexer->tokens.count);
  const Token *limit = lexer->tokens.items + lexer->tokens.capacity;
  bool is_complete = false;
  for (; token < limit; token->span.end = (uint32_t)(cursor - text), token++) {
    for (;;) {
      while (*cursor == ' ') cursor++;
      token->span.start = (uint32_t)(cursor - text);
      /*!re2c
        blank | wide_blank { continue; }
        "//" { cursor = skip_line_comment(cursor); continue; }
        "/*" {
          cursor = skip_block_comment(cursor, text + lexer->rest.end);
          if (cursor) continue;
          cursor = text + lexer->rest.end;
          EMIT(UNCLOSED_COMMENT)
        }

        [a-zA-Z_]  { cursor = scan_word(cursor - 1, token); break; }
        "."? [0-9] { cursor = scan_number(text + token->span.start, token); break; }

        "@"  { EMIT(AT) }
        ","  { EMIT(COMMA) }
        "."  { EMIT(DOT) }
        "->" { EMIT(ARROW) }
        "}"  { EMIT(CLOSE_BRACE) }
        "("  { lexer->depth++; EMIT(OPEN_PAREN) }
        "["  { lexer->depth++; EMIT(OPEN_BRACKET) }
        ")"  { drop_candidates_here(lexer); lexer->depth--; EMIT(CLOSE_PAREN) }
        "]"  { drop_candidates_here(lexer); lexer->depth--; EMIT(CLOSE_BRACKET) }
        "{"  { lexer->candidates.count = 0; EMIT(OPEN_BRACE) }
        ":"  { lexer->candidates.count = 0; EMIT(COLON) }
        "="  { lexer->candidates.count = 0; EMIT_WITH(EQUALS, OP_NONE) }
        ";" {
          lexer->candidates.count = 0;
          if (token - lexer->tokens.items >= enough) is_complete = true, limit = token;
          EMIT(SEMICOLON)
        }

        "!"  { EMIT_WITH(PREFIX, OP_NOT) }
        "~"  { EMIT_WITH(PREFIX, OP_COMPLEMENT) }
        "*"  { EMIT_WITH(STAR, OP_MULTIPLY) }
        "/"  { EMIT_WITH(DIVISION, OP_DIVIDE) }
        "%"  { EMIT_WITH(DIVISION, OP_REMAINDER) }
        "+"  { EMIT_WITH(PLUS, OP_ADD) }
        "-"  { EMIT_WITH(MINUS, OP_SUBTRACT) }
        "&"  { EMIT_WITH(AMPERSAND, OP_AND) }
        "|"  { EMIT_WITH(BITWISE, OP_OR) }
        "^"  { EMIT_WITH(BITWISE, OP_XOR) }
        "<<" { EMIT_WITH(SHIFT, OP_SHIFT_LEFT) }
        "==" { EMIT_WITH(COMPARISON, OP_EQUAL) }
        "!=" { EMIT_WITH(COMPARISON, OP_NOT_EQUAL) }
        "<=" { EMIT_WITH(COMPARISON, OP_LESS_EQUAL) }
        "<"  { consider_template(lexer, token); EMIT_WITH(COMPARISON, OP_LESS) }
        "&&" { drop_candidates_here(lexer); EMIT_WITH(LOGICAL, OP_LOGICAL_AND) }
        "||" { drop_candidates_here(lexer); EMIT_WITH(LOGICAL, OP_LOGICAL_OR) }
        ">" {
          if (close_template(lexer)) EMIT(TEMPLATE_CLOSE)
          if (cursor[0] == '=') { cursor++; EMIT_WITH(COMPARISON, OP_GREATER_EQUAL) }
          if (cursor[0] != '>') EMIT_WITH(COMPARISON, OP_GREATER)
          if (*++cursor != '=') EMIT_WITH(SHIFT, OP_SHIFT_RIGHT)
          cursor++;
          EMIT_WITH(COMPOUND, OP_SHIFT_RIGHT)
        }

        "*="  { EMIT_WITH(COMPOUND, OP_MULTIPLY) }
        "/="  { EMIT_WITH(COMPOUND, OP_DIVIDE) }
        "%="  { EMIT_WITH(COMPOUND, OP_REMAINDER) }
        "+="  { EMIT_WITH(COMPOUND, OP_ADD) }
        "-="  { EMIT_WITH(COMPOUND, OP_SUBTRACT) }
        "&="  { EMIT_WITH(COMPOUND, OP_AND) }
        "|="  { EMIT_WITH(COMPOUND, OP_OR) }
        "^="  { EMIT_WITH(COMPOUND, OP_XOR) }
        "<<=" { EMIT_WITH(COMPOUND, OP_SHIFT_LEFT) }
        "++"  { EMIT_WITH(STEP, OP_ADD) }
        "--" {
          if (is_decrement(lexer, cursor)) EMIT_WITH(STEP, OP_SUBTRACT)
          cursor--;
          EMIT_WITH(MINUS, OP_SUBTRACT)
        }

        "\x00" {
          if (token->span.start < lexer->rest.end) EMIT(BAD_CHARACTER)
          cursor--, is_complete = true, limit = token;
          EMIT(END)
        }
        wide { token = scan_wide(lexer, token); cursor = text + token->span.end; break; }
        *    { EMIT(BAD_CHARACTER) }
      */
    }
  }
  lexer->rest.start = (uint32_t)(cursor - text);
  lexer->tokens.count = (uint32_t)(token - lexer->tokens.items);
  return is_complete;
}

#undef EMIT
#undef EMIT_WITH

void lexer_add_batch(Lexer *lexer) {
  ptrdiff_t enough = lexer->tokens.count + BATCH_TOKENS;
  lexer->candidates.count = 0;
  while (!scan_tokens(lexer, enough)) continue;
}
