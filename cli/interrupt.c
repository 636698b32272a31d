#include "interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_int holders, pending_signal;

static void on_interrupt(int number) {
  pending_signal = number;
  if (holders) return;
  signal(number, SIG_DFL);
  raise(number);
}

void catch_interrupts(void) {
  static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
  for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++)
    if (signal(numbers[i], on_interrupt) == SIG_IGN) signal(numbers[i], SIG_IGN);
}

bool hold_interrupts(void) {
  holders++;
  if (!pending_signal) return true;
  release_interrupts();
  return false;
}

void release_interrupts(void) {
  if (--holders == 0 && pending_signal) on_interrupt(pending_signal);
}
