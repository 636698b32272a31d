#include "report.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "alloc.h"
#include "escape.h"
#include "excerpt.h"

enum { JSON_VERSION = 1 };

static const struct {
  const char *name, *colour;
} severities[] = {
    [WOAD_SEVERITY_ERROR] = {"error", "\033[1;31m"},
    [WOAD_SEVERITY_WARNING] = {"warning", "\033[1;35m"},
    [WOAD_SEVERITY_INFO] = {"info", "\033[1;34m"},
    [WOAD_SEVERITY_NOTE] = {"note", "\033[1;36m"},
};

// The source of a message that is about no shader.
static const woad_source no_source = {""};

bool has_terminal(void) {
  const char *terminal = getenv("TERM");
  return isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

Style text_style(void) {
  const char *no_colour = getenv("NO_COLOR");
  return has_terminal() && !(no_colour && *no_colour) ? STYLE_COLOUR : STYLE_TEXT;
}

static FILE *stream_of(Report *report) {
  if (!report->stream) report->stream = allocated(open_memstream(&report->text, &report->length));
  return report->stream;
}

static void raise_status(Report *report, ExitStatus status) {
  if (status > report->status) report->status = status;
}

static void print_place(FILE *out, const woad_diagnostic *diagnostic, const woad_source *source) {
  if (!diagnostic->line && diagnostic->severity == WOAD_SEVERITY_NOTE) return;
  print_for_terminal(out, source == &no_source ? "woad" : source->name);
  if (diagnostic->line)
    fprintf(out, ":%u:%u", (unsigned)diagnostic->line, (unsigned)diagnostic->column);
  fputs(": ", out);
}

static void print_text(FILE *out, const woad_diagnostic *diagnostic, const woad_source *source,
                       bool has_colour) {
  const char *colour = has_colour ? severities[diagnostic->severity].colour : "";
  const char *reset = has_colour ? "\033[0m" : "";
  if (has_colour) fputs("\033[1m", out);
  print_place(out, diagnostic, source);
  fprintf(out, "%s%s:%s ", colour, severities[diagnostic->severity].name, reset);
  print_for_terminal(out, diagnostic->message);
  fputc('\n', out);
  if (diagnostic->line) print_excerpt(out, source, diagnostic, colour, reset);
}

static void print_json_number(FILE *out, const char *key, uint32_t value) {
  fprintf(out, ", \"%s\": %u", key, (unsigned)value);
}

// Each opens with a comma, and report_finish drops the first.
static void print_json(FILE *out, const woad_diagnostic *diagnostic, const woad_source *source) {
  fprintf(out, ",\n  {\"severity\": \"%s\", \"message\": ", severities[diagnostic->severity].name);
  print_json_string(out, diagnostic->message);
  fputs(", \"source_name\": ", out);
  print_json_string(out, source->name);
  print_json_number(out, "source_index", diagnostic->source_index);
  print_json_number(out, "line", diagnostic->line);
  print_json_number(out, "column", diagnostic->column);
  print_json_number(out, "offset", diagnostic->offset);
  print_json_number(out, "length", diagnostic->length);
  print_json_number(out, "utf16_column", diagnostic->utf16_column);
  print_json_number(out, "utf16_offset", diagnostic->utf16_offset);
  print_json_number(out, "utf16_length", diagnostic->utf16_length);
  fputc('}', out);
}

void report_diagnostic(Report *report, const woad_diagnostic *diagnostic,
                       const woad_source *source) {
  if (report->style == STYLE_JSON) {
    print_json(stream_of(report), diagnostic, source);
  } else {
    print_text(stream_of(report), diagnostic, source, report->style == STYLE_COLOUR);
  }
}

void report_status(Report *report, woad_status status) {
  if (status != WOAD_OK)
    raise_status(report, status == WOAD_BAD_OPTION ? EXIT_BAD_CALL : EXIT_BAD_SHADER);
}

static void report_and_free(Report *report, woad_severity severity, char *message) {
  report_diagnostic(report, &(woad_diagnostic){severity, message}, &no_source);
  free(message);
}

void report_bad_call(Report *report, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_and_free(report, WOAD_SEVERITY_ERROR, new_string_from(format, arguments));
  va_end(arguments);
  raise_status(report, EXIT_BAD_CALL);
}

void report_advice(Report *report, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_and_free(report, WOAD_SEVERITY_NOTE, new_string_from(format, arguments));
  va_end(arguments);
}

void report_append(Report *whole, Report *part) {
  raise_status(whole, part->status);
  if (!part->stream) return;
  fclose(part->stream);
  fwrite(part->text, 1, part->length, stream_of(whole));
  free(part->text);
  *part = (Report){part->style};
}

ExitStatus report_finish(Report *report) {
  if (report->stream) fclose(report->stream);
  if (report->style == STYLE_JSON) {
    fprintf(stderr, "{\"version\": %d, \"diagnostics\": [%s%s]}\n", JSON_VERSION,
            report->length ? report->text + 1 : "", report->length ? "\n" : "");
  } else if (report->length) {
    fputs(report->text, stderr);
  }
  free(report->text);
  return report->status;
}
