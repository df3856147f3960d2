// Child processes must not outlive the program when a signal ends it.
#pragma once

#include <sys/types.h>

namespace easecheck {

void kill_on_interrupt(pid_t group);
void forget_on_interrupt(pid_t group);

}  // namespace easecheck
