#include <fmt/core.h>

#include <algorithm>

#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/terminal.hpp"
#include "suites/judge.hpp"
#include "vectors/curves.hpp"
#include "vectors/family.hpp"
#include "vectors/golden.hpp"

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

void print_curve(const EvalArguments& arguments, const Model& model) {
  Request request = find_curve(arguments.what, model, arguments.chosen_reference());
  for (const std::string& text : arguments.inputs) {
    const std::optional<float> time = read_time(text);
    if (!time) throw Error(fmt::format(R"(expected a time such as 0.25, found "{}")", text));
    request.in["t"].push_back(number_json(*time));
  }
  const Json answers = golden_answers(op_named(request.op), request.in, model);
  const auto row = [](const auto&... cells) {
    print(fmt::format("{:<14} {:<22} {:<9} {:<22} {}\n", cells...));
  };
  row("t", "binary32", "bits", "exact", "allowed");
  for (std::size_t i = 0; i < arguments.inputs.size(); ++i) {
    const auto cell = [&](const char* reading) {
      const Json& value = answers[reading]["value"][i];
      return value.is_null() ? "none" : value.is_string() ? value.get<std::string>() : to_text(value);
    };
    row(*read_time(arguments.inputs[i]), cell("out"), cell("bits"), cell("exact"),
        describe_allowed(answers["accept"]["value"][i]));
  }
}

int eval(const EvalArguments& arguments) {
  const Model model = arguments.model();
  const Op* op = find_op(arguments.what);
  if (op == nullptr) {
    print_curve(arguments, model);
    return 0;
  }
  for (const std::string& text : arguments.inputs)
    print(to_text(golden_answers(*op, parse_json(text), model)) + '\n');
  return 0;
}

}  // namespace

void add_eval_command(Parser& program) {
  const auto arguments = std::make_shared<EvalArguments>();
  Parser command = program.command("eval", "Ask the reference: `eval OutBack 0.25 0.5`, or `eval OP JSON`");
  command.option("what", "CURVE|OP", arguments->what, "A name from `list curves` or `list ops`");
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
