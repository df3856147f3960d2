// The adapter for a built Effekseer library: JSON Lines in, JSON Lines out (docs/protocol.md).
// easecheck compiles it on the user's machine, as one unit, with -fno-access-control. Its arguments are the
// release that the run models, and notes for the report.

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>

#include "abi_op.hpp"
#include "bulk_op.hpp"
#include "effect_op.hpp"
#include "evaluate_ops.hpp"
#include "fade_op.hpp"
#include "legacy_ops.hpp"
#include "load_op.hpp"
#include "play_op.hpp"

namespace host {
namespace {

const std::map<std::string, Json (*)(const Json&)> ops{
    {"effekseer.abi", abi_op},           {"effekseer.curve", curve_op}, {"effekseer.random", random_op},
    {"effekseer.evaluate", evaluate_op}, {"effekseer.hsv", hsv_op},     {"effekseer.legacy", legacy_op},
    {"effekseer.load", load_op},         {"effekseer.play", play_op},   {"effekseer.effect", effect_op},
    {"effekseer.fade", fade_op}};

Json hello(const std::string& modelled, const std::vector<std::string>& notes) {
  const std::string built = release;
  Json out{{"name", "Effekseer runtime " + built},
           {"extras", {{"effekseer.play", Json::array({"effect", "longest_life", "drawing"})}}}};
  out["notes"] = notes;
  for (const auto& op : ops) out["ops"].push_back(op.first);
  out["bulk"] = true;
  if (built != modelled) {
    out["notes"].push_back("this library is " + built + " but is held to " + modelled + ": add --release " +
                           built);
  }
  return out;
}

Json reply_to(const std::string& line, const Json& greeting) {
  try {
    const Json request = Json::parse(line);
    if (request.at("op") == "hello") return {{"out", greeting}};
    if (request["op"] == "bulk") return {{"out", bulk_op(request.at("in"))}};
    const auto op = ops.find(request["op"]);
    if (op == ops.end()) throw Unsupported{};
    return {{"out", op->second(request.at("in"))}};
  } catch (const Unsupported&) {
    return {{"unsupported", true}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

/// The library reads some floats that it never set. Filling its memory with 0.747 (every byte 3f)
/// makes those results repeatable and finite; zeros would give NaN, which trips its assertions.
void* allocate_filled(unsigned size, unsigned alignment) {
  void* memory = nullptr;
  const std::size_t boundary = std::max<std::size_t>(alignment, sizeof memory);
  if (posix_memalign(&memory, boundary, size) != 0) throw std::bad_alloc();
  return std::memset(memory, 0x3f, size);
}

void fill_new_memory() {
  efk::SetAlignedMallocFunc(allocate_filled);
  efk::SetAlignedFreeFunc([](void* memory, unsigned /*size*/) { std::free(memory); });
}

/// A library reads files up to the version that its own headers name, and no newer ones.
bool headers_match_library() {
  const Json defaults = Json::object();
  return try_load_effect(effect_file(newest_version, defaults), defaults) != nullptr &&
         try_load_effect(effect_file(newest_version + 1, defaults), defaults) == nullptr;
}

int serve(const Json& greeting) {
  // Whatever the library prints goes to standard error, and not into the replies.
  std::FILE* replies = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::ios::sync_with_stdio(false);

  fill_new_memory();
  if (!headers_match_library()) {
    std::cerr << "the headers are those of Effekseer " << release
              << ", but the library was built from another release\n";
    return 2;
  }
  for (std::string line; std::getline(std::cin, line);) {
    std::fputs((reply_to(line, greeting).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n").c_str(),
               replies);
    std::fflush(replies);  // a crash must not take earlier replies with it
  }
  return 0;
}

}  // namespace
}  // namespace host

int main(int count, char** arguments) {
  return host::serve(
      host::hello(count > 1 ? arguments[1] : host::release,
                  std::vector<std::string>(arguments + std::min(count, 2), arguments + count)));
}
