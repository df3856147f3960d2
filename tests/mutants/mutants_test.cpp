// The catch rate. docs/catch-rate.md gives the method and the figures.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "adapters/reference_adapter.hpp"
#include "mutants/hunt.hpp"
#include "platform/files.hpp"
#include "suites/run.hpp"
#include "support/support.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::mutation {
namespace {

/// A line of survivors.txt.
struct Excuse {
  std::string section;
  std::string line;
  bool needed = false;

  bool covers(std::string_view mutant) const {
    const std::size_t colon = std::min(line.find(": "), line.size());
    if (!mutant.starts_with(line.substr(0, colon)) || (mutant[colon] != ' ' && mutant[colon] != ':'))
      return false;
    return colon == line.size() || mutant.find(line.substr(colon + 2), colon) != std::string_view::npos;
  }
};

std::vector<Excuse> read_excuses() {
  std::vector<Excuse> excuses;
  std::string section;
  read_lines(test::source_path("tests/mutants/survivors.txt"), 1 << 10,
             [&](std::string_view line, std::size_t /*number*/) {
               if (line.starts_with('[')) {
                 section = line;
               } else if (!line.empty() && !line.starts_with('#')) {
                 excuses.push_back({section, std::string(line)});
               }
             });
  return excuses;
}

/// Whether a line of one section covers the mutant.
bool excuse(std::vector<Excuse>& excuses, std::string_view section, const std::string& mutant) {
  const auto found = std::ranges::find_if(
      excuses, [&](const Excuse& each) { return each.section == section && each.covers(mutant); });
  if (found != excuses.end()) found->needed = true;
  return found != excuses.end();
}

TEST(Mutants, AllAreCaughtButThoseShownToBeRight) {
  Hunt hunt;
  for (const auto& [unmutated, check, release, fixed] : hunt.questions()) {
    const Model model{.release = release,
                      .fixed = fixed ? op_named(unmutated.request.op).defects : Model().fixed};
    ASSERT_TRUE(same_bits(unmutated.reply.out, model_reply(unmutated.request, model).out)) << check;
  }

  std::vector<Excuse> excuses = read_excuses();
  std::map<std::string, int> totals;
  std::map<std::string, int> caught;  // By op.
  for (int mutant = 0; mutant < std::ssize(mutant_names()); ++mutant) {
    const std::string& name = mutant_names()[mutant];
    if (excuse(excuses, "[outside]", name)) {
      ++totals["outside any implementation"];
      continue;
    }
    const auto [kind, caught_by] = hunt.pursue(mutant);
    if (caught_by != nullptr) {
      ++totals[kind == Fate::Kind::crashed ? "caught by a crash or hang" : "caught by a wrong answer"];
      ++caught[caught_by->unmutated.request.op];
    } else if (kind == Fate::Kind::same_answers && excuse(excuses, "[equivalent]", name)) {
      ++totals["equivalent"];
    } else if (kind != Fate::Kind::ill_typed && excuse(excuses, "[allowed]", name)) {
      ++totals["allowed"];
    } else if (kind != Fate::Kind::ill_typed) {
      ADD_FAILURE() << (kind == Fate::Kind::same_answers ? "no answer changed: " : "no answer failed: ")
                    << name;
    }
  }
  for (const Excuse& each : excuses) EXPECT_TRUE(each.needed) << "no survivor needs this line: " << each.line;
  for (const auto& counts : {totals, caught}) {
    for (const auto& [what, count] : counts) fmt::print("{:6} {}\n", count, what);
  }
  EXPECT_GE(totals["caught by a wrong answer"], 1800);
}

class Mutant final : public Adapter {
 public:
  explicit Mutant(int number) : model_(number) { hello_.ops.erase("dotween.script"); }

  const Hello& hello() const override { return hello_; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<Reply> replies;
    for (const Request& request : requests) replies.push_back(model_.reply(request, Model().release, false));
    return replies;
  }

 private:
  MutatedModel model_;
  Hello hello_ = open_reference({})->hello();
};

std::set<std::string> failed_in_a_whole_run(std::string_view change) {
  const auto found = std::ranges::find_if(
      mutant_names(), [&](const std::string& name) { return name.find(change) != std::string::npos; });
  if (found == mutant_names().end()) throw std::runtime_error(fmt::format("there is no mutant {}", change));
  Mutant mutant(static_cast<int>(found - mutant_names().begin()));
  std::set<std::string> failed;
  for (const CheckResult& check : check_live(mutant, {}).checks) {
    if (!check.failures.empty()) failed.insert(check.name);
  }
  return failed;
}

TEST(Mutants, AWholeRunAgreesWithTheHunt) {
  using testing::Contains;
  EXPECT_THAT(failed_in_a_whole_run("back_overshoot = [1.8 =>"), Contains("effekseer.curve/EaseInBack"));
  EXPECT_THAT(failed_in_a_whole_run("channels[axis] = [first == axis => false]"),
              testing::IsSupersetOf(
                  {"effekseer.export/location", "effekseer.export/rotation", "effekseer.export/scale"}));
  EXPECT_THAT(failed_in_a_whole_run("return h [< => <=] 1 ? 0.5 * h * h :"), testing::IsEmpty());
}

}  // namespace
}  // namespace easecheck::mutation
