// Runs a trial's SPIR-V on the interpreter, which stops at anything that is undefined.

#include "tests/fuzz/generator/job.h"
#include "tests/interpreter/interpreter.h"

// This is many times what the longest program that the evaluator accepts needs.
enum { MAX_STEPS = 100 * 1000 * 1000 };

const char *interpret_job(const Job *job) {
  InterpreterConstant constants[MAX_GLOBALS];
  for (uint32_t i = 0; i < job->constant_count; i++)
    constants[i] = (InterpreterConstant){job->constants[i].id, job->constants[i].bits};
  InterpreterBinding bindings[MAX_GLOBALS];
  for (uint32_t i = 0; i < job->buffer_count; i++) {
    const Buffer *buffer = &job->buffers[i];
    bindings[i] = (InterpreterBinding){0, buffer->binding, buffer->bytes, buffer->size};
  }
  InterpreterShader shader = {job->words, job->word_count, "main", constants, job->constant_count};
  InterpreterDispatch dispatch = {
      .bindings = bindings,
      .binding_count = job->buffer_count,
      .push_constants = job->push_constants.bytes,
      .push_constant_size = job->push_constants.size,
      .workgroups = {2, 1, 1},
      .max_steps = MAX_STEPS,
      .runs_backward = job->runs_backward,
  };
  static char text[1024];
  Interpreter *interpreter = interpreter_create(&shader);
  InterpreterOutcome outcome = interpreter_dispatch(interpreter, &dispatch);
  snprintf(text, sizeof text, "%s",
           outcome == INTERPRETER_FINDING ? interpreter_finding(interpreter) : "it does not end");
  interpreter_destroy(interpreter);
  return outcome == INTERPRETER_FINISHED ? NULL : text;
}
