#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/effekseer/keyframes.hpp"
#include "reference/effekseer/parameter.hpp"
#include "reference/effekseer/timeline.hpp"
#include "suites/ledger.hpp"
#include "suites/options.hpp"
#include "suites/pipeline.hpp"
#include "vectors/json.hpp"
#include "vectors/op.hpp"

namespace easecheck::pipeline {

/// One parameter on its way through the layers.
struct Journey {
  std::string check;
  effekseer::Parameter parameter;
  effekseer::Playback playback;  ///< Without steps: it is played at several.
  bool in_whole_file = false;    ///< Whether it also travels inside the exporter's own file.

  std::string bytes;  ///< What the exporter wrote.
  Json loaded;        ///< What the loader made of them.
  bool stopped = false;

  std::optional<effekseer::KeyedParameter> keyed;  ///< In place of `parameter`, which then has no site.

  const effekseer::Site& site() const { return *parameter.site; }
};

/// A question about one journey, then its answer, then what the judge made of that.
struct Leg {
  Journey* journey;
  Case asked;
  std::optional<Judgement> judgement;  ///< None if no real layer was asked.

  bool failed() const { return judgement && judgement->failure; }
};

/// Who answers for a wrong value.
struct Blame {
  std::string_view layer;  ///< As in "the loader".
  std::string targets;
};

/// Puts questions to the layers of a chain, and books the answers. A journey stops at its first wrong one.
class Relay {
 public:
  Relay(const Chain& chain, Ledger& ledger) : chain_(chain), ledger_(ledger) {}

  const RunOptions& options() const { return ledger_.options(); }
  const Model& model() const { return options().model; }

  /// What the target in a role says of itself. The reference, standing in, announces nothing.
  const Hello& hello(Role role) const;

  /// Whether the runtime takes the exporter's own file in cases of this op.
  bool plays_whole_files(const Op& play_op) const;

  /// The target in a role as the user gave it.
  std::string target(Role role) const;

  /// Fills in the replies. Those to ops that the role does not announce stay "unsupported".
  void ask(Role role, std::vector<Leg>& legs) const;

  /// Holds the replies to the model.
  void judge_all(Role role, std::vector<Leg>& legs) const;

  void book(const Blame& blame, Leg leg);

  /// Books a wrong answer to a question of which there is no model.
  void fail_exporter(Leg leg, const std::string& expected, const std::string& trouble);

  void leave_unjudged(const std::string& check, const std::string& reason);
  void note(std::string text) { ledger_.target().notes.push_back(std::move(text)); }

 private:
  const Chain& chain_;
  Ledger& ledger_;
};

/// Takes each journey through the layers that can be asked one at a time, and then plays it.
void check_stages(Relay& relay, std::vector<Journey>& journeys);
void check_keyed_stages(Relay& relay, std::vector<Journey>& journeys);
/// Updates of `step` frames over the journey's life, and on through a fade that follows its removal.
std::vector<double> steps_of(const Journey& journey, double step);
Json export_input(const Journey& journey);
Request load_request(const Journey& journey, const Model& model);
std::vector<Request> play_requests(const Journey& journey, const Model& model);

/// The last layer on the CPU: blocks that were right alone travel again inside the exporter's own file.
void check_whole_files(Relay& relay, std::vector<Journey>& journeys);

/// Asks for a whole file with the journey's parameter in it.
Leg export_leg(Journey& journey);

/// What is wrong with an exported file, or empty.
using FileCheck = std::string (*)(const std::string& file, const Journey& journey, const Model& model);

/// The file that the leg was answered with, unless there is none or it is wrong.
std::optional<std::string> exported_file(Relay& relay, Leg leg, FileCheck trouble_with);

/// The editor may offer a type only at the sites that have one.
void check_offered_types(Relay& relay, std::vector<Journey>& journeys);

/// Plays every type at each site that the extension file gives one.
void check_typed_sites(Relay& relay, const std::vector<Journey>& journeys);

}  // namespace easecheck::pipeline
