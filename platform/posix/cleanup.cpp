#include "cleanup.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

#include "platform/error.hpp"
#include "platform/interrupt.hpp"
#include "src/system.hpp"
#include "watchdog.hpp"

namespace easecheck {
namespace {

/// A set that a signal handler may read: fixed slots, no locks.
template <class T>
struct Registry {
  std::array<std::atomic<T>, 1024> slots{};

  bool replace(T old_value, T new_value) {
    for (auto& slot : slots) {
      T expected = old_value;
      if (slot.compare_exchange_strong(expected, new_value)) return true;
    }
    return false;
  }
};

Registry<pid_t> process_groups;
Registry<const char*> drafts;
std::atomic<int> deferrals = 0;
std::atomic<bool> interrupt_pending = false;

void on_signal(int number) {
  if (deferrals > 0 && !interrupt_pending.exchange(true)) return;
  for (const auto& slot : process_groups.slots) {
    if (const pid_t group = slot) kill(-group, SIGKILL);
  }
  for (const auto& slot : drafts.slots) {
    if (const char* path = slot) unlink(path);
  }
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void install_handlers() {
  static std::once_flag once;
  std::call_once(once, [] {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
      if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN);  // As under nohup.
    }
    // A closed pipe or a file size limit becomes an error of the write that met it.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
  });
}

template <class T>
void add(Registry<T>& registry, T value) {
  install_handlers();
  if (!registry.replace(T{}, value)) throw Error("too many processes or files are open at once");
}

}  // namespace

void kill_on_interrupt(pid_t group) {
  add(process_groups, group);
  watch_group(group);
}

void forget_on_interrupt(pid_t group) {
  process_groups.replace(group, 0);
  unwatch_group(group);
}

void remove_on_interrupt(const char* path) { add(drafts, path); }
void forget_on_interrupt(const char* path) { drafts.replace(path, nullptr); }

DeferredInterrupt::DeferredInterrupt() {
  install_handlers();
  ++deferrals;
}

DeferredInterrupt::~DeferredInterrupt() { --deferrals; }

bool DeferredInterrupt::requested() { return interrupt_pending; }

}  // namespace easecheck
