#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/terminal.hpp"
#include "suites/judge.hpp"
#include "vectors/curves.hpp"
#include "vectors/dotween/family.hpp"
#include "vectors/expectation.hpp"
#include "vectors/family.hpp"
#include "vectors/golden.hpp"
#include "vectors/reading.hpp"

namespace easecheck {
namespace {

struct EvalArguments : ModelArguments {
  std::string what;
  std::vector<std::string> inputs;
};

/// By its whole name, or by the part after a slash if only one curve of a family has that. Without a
/// reference, the first family that has the name is meant.
Request find_curve(const std::string& name, const Model& model, const Family* reference) {
  std::vector<NamedCurve> curves = named_curves(model);
  std::erase_if(curves, [&](const NamedCurve& curve) { return !('/' + curve.name).ends_with('/' + name); });
  if (reference == nullptr && !curves.empty()) reference = &family_of(op_named(curves[0].request.op));
  std::erase_if(curves,
                [&](const NamedCurve& curve) { return &family_of(op_named(curve.request.op)) != reference; });
  if (curves.empty()) {
    throw Error(fmt::format(R"("{}" is no op or curve; `easecheck list` shows them all)", name));
  }
  if (curves.size() > 1)
    throw Error(fmt::format(R"("{}" could be {} or {})", name, curves[0].name, curves[1].name));
  return curves[0].request;
}

/// The tables number their curves differently, and none is searched: without a reference, DOTween's is meant.
std::optional<Request> curve_of_ordinal(std::string_view text, const Family* reference) {
  std::int32_t ordinal = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), ordinal);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  const Family& family = reference != nullptr ? *reference : dotween::family;
  return family.table_op().request({{family.selector, ordinal}});
}

/// Why any value is allowed for some of the answer, or nothing.
std::string why_unspecified(const Op& op, const Json& in, const Model& model) {
  Json accept;
  const std::set<std::string> reasons = reasons_for_nulls([&] { accept = acceptance(op, in, model); });
  if (count_leaves(accept).indeterminate == 0) return {};
  if (!reasons.empty()) return fmt::format("{}", fmt::join(reasons, "; "));
  std::string damage = op.damage != nullptr ? op.damage(Field(in, "in"), model) : "";
  if (!damage.empty()) return damage;
  return count_leaves(expected(op, in, model)).indeterminate == 0 ? "rounding leaves the result unbounded"
                                                                  : "the original has no definite result";
}

void print_curve(const EvalArguments& arguments, const Model& model) {
  const std::optional<Request> numbered = curve_of_ordinal(arguments.what, arguments.chosen_reference());
  Request request = numbered ? *numbered : find_curve(arguments.what, model, arguments.chosen_reference());
  const Op& op = op_named(request.op);
  Json alone = request.in;
  for (const std::string& text : arguments.inputs) {
    const std::optional<float> time = read_time(text);
    if (!time) throw Error(fmt::format(R"(expected a time such as 0.25, found "{}")", text));
    request.in["t"].push_back(number_json(*time));
  }
  const Json answers = golden_answers(op, request.in, model);
  if (numbered) print(check_name(op, request.in, model) + '\n');
  const auto row = [](const auto&... cells) {
    print(fmt::format("{:<14} {:<22} {:<9} {:<22} {}\n", cells...));
  };
  row("t", "binary32", "bits", "exact", "allowed");
  for (std::size_t i = 0; i < arguments.inputs.size(); ++i) {
    const auto cell = [&](const char* reading) {
      const Json& value = answers[reading]["value"][i];
      return value.is_null() ? "none" : value.is_string() ? value.get<std::string>() : to_text(value);
    };
    const Json& accept = answers["accept"]["value"][i];
    alone["t"] = Json::array({request.in["t"][i]});
    row(*read_time(arguments.inputs[i]), cell("out"), cell("bits"), cell("exact"),
        describe_allowed(accept) + (accept.is_null() ? ": " + why_unspecified(op, alone, model) : ""));
  }
}

int eval(const EvalArguments& arguments) {
  const Model model = arguments.model();
  const Op* op = find_op(arguments.what);
  if (op == nullptr) {
    print_curve(arguments, model);
    return 0;
  }
  for (const std::string& text : arguments.inputs) {
    const Json in = parse_json(text);
    Json answers = golden_answers(*op, in, model);
    if (const std::string reason = why_unspecified(*op, in, model); !reason.empty())
      answers["unspecified"] = reason;
    print(to_text(answers) + '\n');
  }
  return 0;
}

}  // namespace

void add_eval_command(Parser& program) {
  const auto arguments = std::make_shared<EvalArguments>();
  Parser command = program.command("eval", "Ask the reference: `eval OutBack 0.25 0.5`, or `eval OP JSON`");
  command.option("what", "CURVE|OP", arguments->what,
                 "A name from `list curves` or `list ops`, or an ordinal");
  command.option("inputs", "TIME|JSON", arguments->inputs, "Times for a curve; for an op, its input");
  command.suggest("what", [] {
    std::vector<std::string> names;
    for (const Op* op : ops()) names.emplace_back(op->name);
    for (const NamedCurve& curve : named_curves({})) {
      std::string name = curve.name.substr(curve.name.find('/') + 1);
      if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
    }
    return names;
  });
  command.require("what");
  command.require("inputs");
  arguments->declare_reference(command, "The table that has the curve");
  arguments->declare(command);
  command.action([arguments] { return eval(*arguments); });
}

}  // namespace easecheck
