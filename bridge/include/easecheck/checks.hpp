// The checks of `easecheck run`, made in this process, in the terms that a test framework needs. C++17.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "easecheck.hpp"

namespace easecheck {

class Adapter;

/// As the command's options of the same names.
struct Options {
  std::vector<std::string> only{};
  std::string release{};  ///< By default the newest.
  std::string extend{};
  std::string waivers{};
  bool exact = false;
  bool strict = false;
  std::uint64_t seed = 1;
  std::string write_waivers{};
};

/// An implementation, and how to check it.
struct Subject {
  Subject(const Port& port, Options given = {});
  Subject(std::shared_ptr<Adapter> opened, Options given = {})
      : adapter(std::move(opened)), options(std::move(given)) {}

  std::shared_ptr<Adapter> adapter;
  Options options;
};

struct Outcome {
  enum class Kind { passed, failed, skipped };

  Kind kind = Kind::skipped;
  std::string text;
};

/// The last of the names. It fails for what no other check answers for: a run that checked nothing, a table
/// that lacks curves, a stale waiver, a known defect under `strict`.
inline constexpr const char* whole_run = "run";

/// The checks that the subject can meet. Throws if an option is bad.
std::vector<std::string> names_of_checks(const Subject& subject);

/// The same without those that would only be skipped because a Port lacks them. The port is tried in a copy
/// of this process. If it crashes or hangs there, all the names stay.
std::vector<std::string> names_of_tests(const Subject& subject, const std::string& name);

/// Makes the named checks in one run. Waivers know the subject as the target `name`. `tests` are all the
/// checks that have a test, by default `names_of_checks`.
std::map<std::string, Outcome> make_checks(const Subject& subject, const std::string& name,
                                           const std::vector<std::string>& checks,
                                           const std::vector<std::string>& tests = {});

}  // namespace easecheck
