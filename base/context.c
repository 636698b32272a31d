#include "base/context.h"

#include "base/limit.h"
#include "base/text.h"

static void record(Context *context, woad_severity severity, Span span, const char *format,
                   va_list arguments) {
  Text message = {.arena = &context->arena};
  text_vprintf(&message, format, arguments);
  Diagnostic diagnostic = {severity, span, text_string(&message)};
  LIST_PUSH(&context->arena, &context->diagnostics, diagnostic);
}

static void record_error(Context *context, woad_status status, Span span, const char *format,
                         va_list arguments) {
  if (!context_failed(context)) context->status = status;
  if (++context->error_count == LIMIT_ERRORS + 1) {
    Diagnostic rest = {
        WOAD_SEVERITY_INFO, NO_SPAN,
        arena_printf(&context->arena, "there are more errors than these %d", LIMIT_ERRORS)};
    LIST_PUSH(&context->arena, &context->diagnostics, rest);
  }
  context->drops_notes = context->error_count > LIMIT_ERRORS;
  if (!context->drops_notes) record(context, WOAD_SEVERITY_ERROR, span, format, arguments);
}

void report_error(Context *context, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  record_error(context, WOAD_INVALID_SHADER, span, format, arguments);
  va_end(arguments);
}

void report_bad_option(Context *context, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  record_error(context, WOAD_BAD_OPTION, span, format, arguments);
  va_end(arguments);
}

void report_as(Context *context, woad_severity severity, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  if (severity == WOAD_SEVERITY_ERROR) {
    record_error(context, WOAD_INVALID_SHADER, span, format, arguments);
  } else {
    context->drops_notes = ++context->warning_count > LIMIT_ERRORS;
    if (!context->drops_notes) record(context, severity, span, format, arguments);
  }
  va_end(arguments);
}

void report_note(Context *context, Span span, const char *format, ...) {
  if (context->drops_notes) return;
  va_list arguments;
  va_start(arguments, format);
  record(context, WOAD_SEVERITY_NOTE, span, format, arguments);
  va_end(arguments);
}

void stop_at_limit(Context *context, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  record_error(context, WOAD_LIMIT_EXCEEDED, span.end ? span : context->focus, format, arguments);
  va_end(arguments);
  longjmp(*context->arena.heap->escape, ESCAPE_REPORTED);
}

void stop_at_internal_error(Context *context, Span span, const char *what) {
  report_error(context, span.end ? span : context->focus, "internal error in woad: %s", what);
  context->status = WOAD_INTERNAL_ERROR;
  longjmp(*context->arena.heap->escape, ESCAPE_REPORTED);
}
