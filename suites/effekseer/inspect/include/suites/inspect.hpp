// The effect files that `inspect` reads, and what it finds in one.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "suites/effect.hpp"
#include "suites/options.hpp"

namespace easecheck {
class Adapter;
struct Plot;
}  // namespace easecheck

namespace easecheck::inspect {

struct EffectFile {
  std::string path;
  std::string error;  ///< Set instead for a folder that cannot be listed or has no effect.
  bool is_package = false;
};

/// Each path that is not a folder, and the effects and packages under each that is, by name.
/// A file that several paths or links lead to comes once.
std::vector<EffectFile> find_effect_files(std::span<const std::string> paths);

struct Options : RunOptions {
  std::optional<Release> upgrade_from;  ///< To the model's release.
  Adapter* adapter = nullptr;           ///< Reads a binary that has no editor data.
};

/// Something that plays otherwise than its author would expect.
struct Remark {
  const Defect* defect = nullptr;  ///< Null for a quirk that is no known defect.
  std::string text;
};

/// How a parameter plays differently after an upgrade.
struct Change {
  double difference = 0;  ///< The largest, in the editor's units; infinite if one side has no number.
  std::string condition;
};

struct InspectedParameter : ActiveParameter {
  std::string damage;  ///< Why no runtime should be given it, or empty.
  std::vector<Remark> remarks;
  std::optional<Change> change;
};

/// One check's share of a file.
struct FileCheck {
  std::string name;
  std::uint64_t blocks = 0;
  std::uint64_t fields = 0;
  std::vector<std::string> findings;
};

struct Inspection {
  enum class Source {
    project,
    runtime,  ///< A binary alone, read through the adapter.
    none,     ///< A binary alone and no adapter for it, or an error.
  };

  std::string path;
  std::string error;  ///< Starts with the path.
  Source source = Source::none;
  std::string tool_version;
  std::vector<int> binary_versions;
  std::vector<std::string> notes;
  std::vector<InspectedParameter> parameters;
  std::vector<FileCheck> checks;
  std::string not_judged;                    ///< Why the checks may not have seen all its easing, or empty.
  std::vector<std::string_view> unexamined;  ///< What it uses that an upgrade's list does not cover.
};

/// A file that cannot be read gives an inspection with only an error. Without an adapter, it is thread-safe.
Inspection inspect_file(const EffectFile& file, const Options& options);

/// Such as `node 2.1 "spark", scale`.
std::string label_of(const ActiveParameter& parameter);

/// One instance of a sound parameter over its life, or the curve alone of a site that cannot be played.
Plot plot_of(const ActiveParameter& parameter, const Model& model);

}  // namespace easecheck::inspect
