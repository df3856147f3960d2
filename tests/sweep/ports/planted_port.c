/* InQuad and Linear, with the fault that PLANTED names at the time whose bits are PLANTED_AT. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "easecheck.h"

static int curve(int32_t ease, const float* t, float* value, size_t count) {
  if (ease != 1 && ease != 5) return EASECHECK_UNSUPPORTED;
  const char* fault = ease == 5 && getenv("PLANTED") != NULL ? getenv("PLANTED") : "";
  const uint32_t bits = *fault != 0 ? (uint32_t)strtoul(getenv("PLANTED_AT"), NULL, 0) : UINT32_MAX;
  float planted = 0;
  memcpy(&planted, &bits, sizeof planted);
  for (size_t i = 0; i < count; ++i) {
    const float right = ease == 1 ? t[i] : t[i] * t[i];
    if (t[i] != planted) {
      value[i] = right;
    } else if (strcmp(fault, "unwritten") != 0) {
      if (strcmp(fault, "crash") == 0) abort();
      if (strcmp(fault, "refusal") == 0) return EASECHECK_REFUSED;
      if (strcmp(fault, "hole") == 0) return EASECHECK_UNSUPPORTED;
      for (volatile int hangs = strcmp(fault, "hang") == 0; hangs;) continue;
      value[i] = strcmp(fault, "nan") == 0   ? NAN
                 : strcmp(fault, "ulp") == 0 ? nextafterf(right, 2)
                                             : right + 2e-6F;
    }
  }
  return EASECHECK_ANSWERED;
}

const easecheck_port* easecheck_entry(void) {
  static const easecheck_port port = {
      .version = EASECHECK_PORT_VERSION, .name = "planted", .dotween_curve = curve};
  return &port;
}
