// A run varies every input that an op has, and a case has no other.
#include "vectors/variation.hpp"

#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "platform/error.hpp"
#include "suites/judge.hpp"
#include "support/targets.hpp"

namespace easecheck {
namespace {

/// What a default run asks of a target that has the op.
std::vector<Json> inputs_of_a_run(std::string_view op, const Model& model = {}) {
  std::vector<Json> inputs;
  const auto listen = [&](const Request& request, Reply& reply) {
    inputs.push_back(request.in);
    reply = {};
  };
  test::vectors_of(*test::altered_reference(listen, model), {model, {{std::string(op) + '/'}}});
  return inputs;
}

/// An op with one input besides its times has no pairs. The shader ops have aimed and random cases alone.
bool needs_no_variation(const Op& op) {
  const std::string_view inputs =
      op.inputs.ends_with(" t") ? op.inputs.substr(0, op.inputs.size() - 2) : op.inputs;
  return inputs.find(' ') == std::string_view::npos || op.name.starts_with("effekseer.gpu_");
}

void expect_every_pair(const Variation& variation, const std::set<std::string>& asked) {
  const std::vector<Factor>& factors = variation.factors;
  std::set<std::string> met;
  for (const Json& row : rows_of(variation)) {
    if (!asked.contains(to_text(variation.input(row)))) continue;
    std::vector<std::string> values;
    values.reserve(factors.size());
    for (const Factor& factor : factors)
      values.push_back(factor.name + to_text(row.value(factor.name, Json())));
    for (const std::string& one : values) {
      for (const std::string& other : values) met.insert(one + other);
    }
  }
  for (auto one = factors.begin(); one != factors.end(); ++one) {
    for (auto other = one + 1; other != factors.end(); ++other) {
      for (const Json& a : one->values) {
        for (const Json& b : other->values) {
          const std::string pair = one->name + to_text(a) + other->name + to_text(b);
          EXPECT_TRUE(met.contains(pair)) << variation.name << ": " << pair;
        }
      }
    }
  }
}

TEST(Variations, ARunAsksEveryPairOfValuesOfEveryOp) {
  for (const Op* op : ops()) {
    SCOPED_TRACE(op->name);
    ASSERT_TRUE(op->vary != nullptr || op->scripting != nullptr || needs_no_variation(*op));
    if (op->vary == nullptr) continue;
    std::set<std::string> asked;
    for (const Json& in : inputs_of_a_run(op->name)) asked.insert(to_text(in));
    const Model model;
    for (const Variation& variation : op->vary(model)) expect_every_pair(variation, asked);
  }
}

/// The values of each member, at any depth, by its name.
void gather(const Json& value, std::map<std::string, std::set<std::string>>& values) {
  for (auto member = value.begin(); value.is_structured() && member != value.end(); ++member) {
    if (value.is_object()) values[member.key()].insert(to_text(*member));
    if (member->is_structured()) gather(*member, values);
  }
}

TEST(Variations, EveryInputOfEveryOpTakesSeveralValues) {
  // Only the pipeline or a law sends these, but for "value": an effect has no constant equation.
  const std::set<std::string> apart{
      "effekseer.load place",        "effekseer.load in_header",  "effekseer.play effect",
      "effekseer.play type",         "effekseer.play value",      "effekseer.keyed_load in_header",
      "effekseer.keyed_play effect", "effekseer.export reopened", "effekseer.export_keyed reopened"};
  // These are true or absent.
  const std::set<std::string> flags{"via_params", "after_removal", "keep_alive", "left_handed",
                                    "group_time", "with_siblings", "outside",    "before"};
  const std::regex word("[a-z_]+");
  for (const Op* op : ops()) {
    if (op->vary == nullptr) continue;
    std::map<std::string, std::set<std::string>> values;
    for (const Json& in : inputs_of_a_run(op->name)) gather(in, values);
    const std::string inputs(op->inputs);
    for (std::sregex_iterator name(inputs.begin(), inputs.end(), word), end; name != end; ++name) {
      if (apart.contains(std::string(op->name) + ' ' + name->str())) continue;
      EXPECT_GE(values[name->str()].size(), flags.contains(name->str()) ? 1 : 2)
          << op->name << ' ' << name->str();
    }
  }
}

bool has(const std::vector<Json>& inputs, const std::function<bool(const Json&)>& holds) {
  return std::ranges::any_of(inputs, holds);
}

TEST(Variations, ATargetWithOneEaseAndOneFeatureGetsAThoroughRun) {
  std::map<int, std::vector<Json>> plain;
  for (const Json& in : inputs_of_a_run("dotween.steps")) {
    if (in.size() == 5) plain[in["ease"]].push_back(in);
  }
  for (int ease = 0; ease <= 36; ++ease) {
    SCOPED_TRACE(ease);
    const auto at_sixty = [](const Json& in) {
      return in["steps"].size() >= 180 && in["steps"][0] == 1.0F / 60;
    };
    EXPECT_TRUE(has(plain[ease],
                    [&](const Json& in) { return at_sixty(in) && in["loops"] == 1 && in["duration"] >= 3; }));
    for (const char* type : {"restart", "yoyo", "incremental"})
      EXPECT_TRUE(has(plain[ease], [&](const Json& in) {
        return at_sixty(in) && in["loops"] != 1 && in["loop_type"] == type;
      }));
    EXPECT_TRUE(has(plain[ease], [](const Json& in) {
      return in["loops"] == 1 && in["duration"] == 0 && in["steps"][0] == 0;
    }));
  }
}

TEST(Variations, EveryEaseGetsAStartAChangeAndADurationWithNoOtherSetting) {
  for (const char* op : {"dotween.evaluate", "dotween.tween", "dotween.steps"}) {
    std::set<int> eases;
    for (const Json& in : inputs_of_a_run(op)) {
      const double start = in.value("start", 0.0);
      const bool plain =
          in.value("amplitude", 1.70158F) == 1.70158F && in.value("period", 0.0) == 0 && in.size() <= 7;
      if (plain && start != 0 && in.value("end", 1.0) - start != 1 && in["duration"] != 1)
        eases.insert(in["ease"].get<int>());
    }
    EXPECT_EQ(eases.size(), 37) << op;
  }
}

TEST(Variations, AScalarIsExportedForOldVersions) {
  EXPECT_TRUE(has(inputs_of_a_run("effekseer.export"), [](const Json& in) {
    return in["layout"] == "float" && in.value("version", 1810) < 1600;
  }));
}

std::string refusal_of(const char* op, const char* in) {
  try {
    judge({{op, parse_json(in)}, {Reply::Kind::refused}}, {});
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST(Inputs, OneThatTheOpDoesNotKnowIsNamed) {
  EXPECT_EQ(refusal_of("dotween.curve", R"({"ease":6,"overshot":3,"t":[0.5]})"),
            "in.overshot: dotween.curve has no such input; in may have ease, t");
  EXPECT_THAT(refusal_of("effekseer.evaluate", R"({"easing":{"start":{"min":0,"maks":1}}})"),
              testing::StartsWith("in.easing.start.maks: "));
  EXPECT_THAT(refusal_of("effekseer.evaluate", R"({"equations":[{"kind":"affine"},{"gian":1}]})"),
              testing::StartsWith("in.equations[1].gian: "));
  EXPECT_THAT(refusal_of("effekseer.fade", R"({"frames":3})"), testing::StartsWith("in.frames: "));
  for (const Op* op : ops())
    EXPECT_THAT(refusal_of(std::string(op->name).c_str(), R"({"":1})"), testing::HasSubstr("no such input"));
}

TEST(Inputs, AnAnswerThatGoesOnLeavesItsOwnMembersBehind) {
  const Json in = parse_json(R"({"easing":{"note":1,"start":{"min":0,"unit":"m"}},"t":[1]})");
  EXPECT_EQ(to_text(only_known_inputs(op_named("effekseer.evaluate"), in)),
            R"({"easing":{"start":{"min":0}},"t":[1]})");
}

}  // namespace
}  // namespace easecheck
