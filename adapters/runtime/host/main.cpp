// The adapter for a built Effekseer library: JSON Lines in, JSON Lines out (docs/protocol.md).
// easecheck compiles it on the user's machine, as one unit, with -fno-access-control. Its arguments are the
// release that the run models, its binary version, and notes for the report. EASECHECK_RELEASES holds the
// name and binary version of each release, as JSON.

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
#include "keyed_ops.hpp"
#include "legacy_ops.hpp"
#include "load_op.hpp"
#include "play_op.hpp"

namespace host {
namespace {

const std::map<std::string, Json (*)(const Json&)> ops{{"effekseer.abi", abi_op},
                                                       {"effekseer.curve", curve_op},
                                                       {"effekseer.random", random_op},
                                                       {"effekseer.evaluate", evaluate_op},
                                                       {"effekseer.hsv", hsv_op},
                                                       {"effekseer.legacy", legacy_op},
                                                       {"effekseer.load", load_op},
                                                       {"effekseer.play", play_op},
                                                       {"effekseer.effect", effect_op},
                                                       {"effekseer.fade", fade_op},
                                                       {"effekseer.fcurve", fcurve_op},
                                                       {"effekseer.gradient", gradient_op},
                                                       {"effekseer.keyed_load", keyed_load_op},
                                                       {"effekseer.keyed_play", keyed_play_op}};

/// The versions of one release share their hundreds. Headers that are older than all count as the oldest.
void learn_releases(const Json& table) {
  for (const Json& row : table) {
    const auto version = row[1].get<int>();
    if (!release.empty() && version / 100 > newest_version / 100) continue;
    release = row[0].get<std::string>();
    newest_written_version = std::min(newest_version, version);
  }
}

Json hello(const std::string& modelled, const std::vector<std::string>& notes) {
  Json out{{"name", "Effekseer runtime " + release},
           {"extras",
            {{"effekseer.play", Json::array({"effect", "longest_life", "drawing"})},
             {"effekseer.keyed_play", Json::array({"effect"})}}}};
  out["notes"] = notes;
  const bool before_gradients = std::max(newest_version, modelled_version) < 1700;
  for (const auto& op : ops) {
    if (op.first != "effekseer.gradient" || !before_gradients) out["ops"].push_back(op.first);
  }
  out["bulk"] = true;
  if (release != modelled) {
    out["notes"].push_back("this library is " + release + " but is held to " + modelled + ": add --release " +
                           release);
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
  } catch (const HostError& error) {
    return {{"host_error", error.what()}};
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

/// A library reads files up to the version that its own headers name, and no newer ones. One that dies on our
/// file has taken its version, and has a format that we do not know.
bool takes_version(int version) {
  const Json defaults = Json::object();
  const auto load = [&] {
    return Json(try_load_effect(effect_file(version, defaults), defaults) != nullptr);
  };
  return in_child_process(load, seconds_for_a_small_file) != false;
}

int serve(const Json& greeting) {
  // Whatever the library prints goes to standard error, and not into the replies.
  std::FILE* replies = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::ios::sync_with_stdio(false);

  efk::SetAlignedMallocFunc(allocate_filled);
  efk::SetAlignedFreeFunc([](void* memory, unsigned /*size*/) { std::free(memory); });
  if (!takes_version(newest_version) || takes_version(newest_version + 1)) {
    std::cerr << "the headers are those of Effekseer " << release << ", with files of version "
              << newest_version << ", but the library was built from others\n";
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
  const char* releases = std::getenv("EASECHECK_RELEASES");
  if (count < 3 || releases == nullptr) return 2;
  host::learn_releases(host::Json::parse(releases));
  host::modelled_version = std::stoi(arguments[2]);
  return host::serve(host::hello(arguments[1], std::vector<std::string>(arguments + 3, arguments + count)));
}
