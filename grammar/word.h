// What an identifier may be (section identifiers).

#ifndef WOAD_GRAMMAR_WORD_H
#define WOAD_GRAMMAR_WORD_H

#include <stdbool.h>
#include <stdint.h>

// Whether `text` opens with an underscore or a character that is XID_Start.
bool word_can_start(const char *text);

// The length in bytes of the run of XID_Continue characters that `text` opens with.
uint32_t word_continuation_length(const char *text);

#endif
