// The results of one target, gathered check by check.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "adapters/adapter.hpp"
#include "suites/judge.hpp"
#include "suites/options.hpp"

namespace easecheck {

struct Op;

inline constexpr const char* exit_check = "adapter/exit";

/// Fails a target that ended badly. `fault` is what its adapter's `finish` returned.
void check_exit(const std::string& fault, TargetResult& result);

class Ledger {
 public:
  explicit Ledger(RunOptions options, const Hello& hello = {});

  /// Takes the target's name, notes and arithmetic.
  void introduce(const Hello& hello);

  /// The options, with the target's arithmetic in the model.
  const RunOptions& options() const { return options_; }

  /// Created on first use. The reference holds until the next check is created.
  CheckResult& check(const std::string& name);

  void record(const std::string& check_name, Case observed, Judgement judgement,
              const std::optional<Place>& place = {});

  /// Asks for the requests whose checks are selected, judges the replies, and records each under its check.
  void ask(Adapter& adapter, std::vector<Request> requests);

  TargetResult& target() { return result_; }

  /// Gives the checks that judged nothing their reason, and under `strict` fails each defect that is present.
  TargetResult finish();

 private:
  void keep(CheckResult& check, Case observed, std::uint64_t values);
  void keep_answer(Answers& answers, const Case& observed, const Judgement& judgement);
  std::string excuse_for(const Request& request) const;
  void expect_whole_tables();
  void note_ease(const Case& observed);
  void note_script_gaps(const Op& op);

  RunOptions options_;
  TargetResult result_;
  std::unordered_map<std::string, std::size_t> positions_;
  std::uint64_t kept_values_ = 0;
  std::uint64_t kept_wrong_values_ = 0;
  Hello hello_;

  /// For each ease that a script was about, in their order: whether the target answered any such script.
  std::vector<std::pair<std::string, bool>> script_eases_;
};

}  // namespace easecheck
