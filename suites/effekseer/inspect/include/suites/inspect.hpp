// What `inspect` finds in one effect file.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "suites/effect.hpp"
#include "suites/effect_files.hpp"
#include "suites/options.hpp"

namespace easecheck {
class Adapter;
struct Plot;
struct Request;
}  // namespace easecheck

namespace easecheck::inspect {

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

struct InspectedKeys {
  Node node;
  const effekseer::KeyedSite* site = nullptr;
  std::optional<ActiveKeys> keys;       ///< Absent for a binary alone.
  effekseer::KeyedBlock<double> block;  ///< As the editor exports it, for a UV with no texture.
  std::string damage;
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
  std::vector<InspectedKeys> keyed;
  std::vector<FileCheck> checks;
  std::string not_judged;                    ///< Why the checks may not have seen all its easing, or empty.
  std::vector<std::string_view> unexamined;  ///< What it uses that an upgrade's list does not cover.

  /// The nodes of a project by their paths in its binary, which leaves out those that have no output.
  std::map<std::string, Node> nodes;
};

/// A file that cannot be read gives an inspection with only an error. Without an adapter, it is thread-safe.
Inspection inspect_file(const EffectFile& file, const Options& options);

/// Takes a request whose answer shows how a runtime plays the parameter at a site of a node.
using AskRuntime = std::function<void(const Node& node, std::string_view site, Request request)>;

/// For each sound parameter, over its node's life in updates of `step` frames. The model's release and later
/// ones can answer them.
void runtime_questions(const Inspection& inspection, double step, const Model& model, const AskRuntime& ask);

/// Such as `node 2.1 "spark", scale`.
std::string label_of(const Node& node, std::string_view site);
std::string label_of(const ActiveParameter& parameter);
std::string label_of(const InspectedKeys& parameter);

/// What a sample of its block is multiplied by to give the editor's units.
double editor_unit(const InspectedKeys& parameter);

/// One instance of a sound parameter over its life, with bands for where others may lie; or the curve alone
/// of a site that cannot be played.
Plot plot_of(const ActiveParameter& parameter, const Model& model);
Plot plot_of(const InspectedKeys& parameter, const Model& model);

}  // namespace easecheck::inspect
