/* A port in plain C that prints, crashes in one curve and forgets to write another. */
#include <stdio.h>
#include <stdlib.h>

#include "easecheck.h"

static int curve(int32_t ease, const float* t, float* value, size_t count) {
  puts("a line for the log");
  fflush(stdout);
  if (ease == 2) abort();
  if (ease == 3) return EASECHECK_ANSWERED;
  if (ease != 1 && ease != 5) return EASECHECK_UNSUPPORTED;
  for (size_t i = 0; i < count; ++i) value[i] = ease == 1 ? t[i] : t[i] * t[i];
  return EASECHECK_ANSWERED;
}

const easecheck_port* easecheck_entry(void) {
  static const easecheck_port port = {.version = EASECHECK_PORT_VERSION, .dotween_curve = curve};
  return &port;
}
