// SIGKILL and crashes run no handler, so another process kills the children's groups when this one is gone.
#pragma once

#include <sys/types.h>

namespace easecheck {

void watch_group(pid_t group);

/// To be called before the group's leader is reaped, since its number may then pass to another process.
void unwatch_group(pid_t group);

}  // namespace easecheck
