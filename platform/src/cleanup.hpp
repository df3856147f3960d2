// What must not outlive the program when a signal ends it: child processes and half-written files.
#pragma once

#include <sys/types.h>

namespace easecheck {

void kill_on_interrupt(pid_t group);
void forget_on_interrupt(pid_t group);

/// The text must stay where it is until it is forgotten.
void remove_on_interrupt(const char* path);
void forget_on_interrupt(const char* path);

}  // namespace easecheck
