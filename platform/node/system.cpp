#include "src/system.hpp"

#include "call.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/parallel.hpp"
#include "platform/shared_memory.hpp"

namespace easecheck {

bool is_windows() {
  static const bool answer = call_node("platform").at(0) == "win32";
  return answer;
}

std::filesystem::path current_directory() { return call_node("currentDirectory").at(0); }

std::optional<std::filesystem::path> without_links(const std::filesystem::path& path) {
  const std::vector<std::string> found = call_node("withoutLinks", {path.native()});
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::filesystem::path program_directory() { return call_node("programDirectory").at(0); }

int process_id() { return std::stoi(call_node("processId").at(0)); }

bool is_terminal_descriptor(int descriptor) {
  return !call_node("terminal", {std::to_string(descriptor)}).empty();
}

// Node.js has no files without a name.
std::FILE* open_unnamed(const std::filesystem::path& /*folder*/) { return nullptr; }
bool give_name(std::FILE* /*unnamed*/, const std::filesystem::path& /*path*/) { return false; }

void remove_on_interrupt(const char* path) { call_node("removeOnInterrupt", {path}); }
void forget_on_interrupt(const char* path) { call_node("forgetOnInterrupt", {path}); }

DeferredInterrupt::DeferredInterrupt() { call_node("deferInterrupt", {"1"}); }
DeferredInterrupt::~DeferredInterrupt() { call_node("deferInterrupt", {"-1"}); }
bool DeferredInterrupt::requested() { return !call_node("interruption").empty(); }

// The program has one thread.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t i = 0; i < count; ++i) work(i);
}
void limit_threads(std::size_t /*count*/) {}
std::size_t thread_count() { return 1; }

// Its memory is in no file.
bool SharedMemory::is_available() { return false; }
SharedMemory::SharedMemory(std::size_t /*size*/) { map(); }
SharedMemory::SharedMemory(const std::string& /*path*/) { map(); }
void SharedMemory::map() { throw Error("the npm package cannot share memory; the native program can"); }
SharedMemory::~SharedMemory() = default;

}  // namespace easecheck
