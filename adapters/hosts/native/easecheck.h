/* The C entry point of a shared library that `easecheck run native:LIBRARY` checks. */
#ifndef EASECHECK_H
#define EASECHECK_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define EASECHECK_PORT_VERSION 1

/* What each function of a port returns. */
enum easecheck_status {
  EASECHECK_ANSWERED = 0,
  EASECHECK_UNSUPPORTED = 1, /* The port does not have this curve. */
  EASECHECK_REFUSED = 2      /* It failed, or threw; `last_error` may say why. */
};

enum easecheck_loop_type { EASECHECK_RESTART = 0, EASECHECK_YOYO = 1, EASECHECK_INCREMENTAL = 2 };

/*
 * One function for each op, with the op's inputs in order. Leave null what the port does not have.
 * A function with `t` writes value[i] for each t[i] below `count`. The two arrays never overlap.
 * Calls come from one thread.
 */
typedef struct easecheck_port {
  int32_t version; /* EASECHECK_PORT_VERSION */
  const char* name;
  const char* (*last_error)(void);

  int (*dotween_curve)(int32_t ease, const float* t, float* value, size_t count);
  int (*dotween_evaluate)(int32_t ease, float duration, float amplitude, float period, const float* t,
                          float* value, size_t count);
  /* `loops` is as given to SetLoops, before clamping. */
  int (*dotween_tween)(int32_t ease, float duration, int32_t loops, int32_t loop_type, const float* t,
                       float* value, size_t count);
  /* The text is UTF-8 and may hold null characters. If it names no ease, leave `*parsed` at 0. */
  int (*dotween_parse)(const char* text, size_t size, int32_t* ease, int32_t* parsed);

  /* Only type 0 reads the three coefficients. */
  int (*effekseer_curve)(int32_t type, const float* coefficients, const float* t, float* value, size_t count);
  /* Writes the three coefficients for two angles in degrees. */
  int (*effekseer_speed)(float start, float end, float* coefficients);
} easecheck_port;

#ifdef _WIN32
#define EASECHECK_VISIBLE __declspec(dllexport)
#else
#define EASECHECK_VISIBLE __attribute__((visibility("default")))
#endif

/* The one symbol that a library exports. The port must stay valid while the library is loaded. */
EASECHECK_VISIBLE const easecheck_port* easecheck_entry(void);

#ifdef __cplusplus
}
#endif

#endif
