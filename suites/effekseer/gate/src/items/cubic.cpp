// Item 4, for the copies of the cubic in C# and in the legacy structs.
#include <fmt/core.h>

#include <algorithm>

#include "items.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "vectors/choices.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::gate {
namespace {

/// A probe's point has this many numbers, of which a struct may use fewer.
constexpr std::size_t point_size = 4;

Observation observe_speeds(const SpeedFunction& code, Seconds timeout) {
  Probe probe(code.command.value_or(Command{}), timeout);
  Observation observation;
  for (const double start : effekseer::ui_speeds) {
    for (const double end : effekseer::ui_speeds) {
      const ProbeAnswer answer = probe.ask(code.request, {start, end});
      Json out = {{"coefficients", Json::array()}};
      for (const double number : answer.numbers)
        out["coefficients"].push_back(number_json(to_binary32(number)));
      observation.add(effekseer::speed_op::op.request({{"start", start}, {"end", end}}), answer, out);
      if (answer.is_broken) return observation;
    }
  }
  return observation;
}

void append_point(const Field& point, std::vector<double>& numbers) {
  std::vector<double> components = point.json().is_array() ? point.numbers() : std::vector{point.number()};
  components.resize(point_size);
  numbers.insert(numbers.end(), components.begin(), components.end());
}

/// The draws are the model's, so the struct is asked only for the way from the start to the end.
Observation observe_struct(const LegacyStruct& code, const std::vector<Json>& inputs, const Model& model,
                           Probe& probe) {
  Observation observation;
  for (const Json& in : inputs) {
    const Field field(in, "in");
    const bool is_hsv = in["kind"] == "color" && (in["start"]["mode"] != 0 || in["end"]["mode"] != 0);
    if (in["kind"] != code.kind.name || is_hsv) continue;
    Reply reply = model_reply(effekseer::legacy_op::op.request(in), model);
    if (reply.kind != Reply::Kind::answered) continue;
    std::vector<double> numbers = field["coefficients"].numbers(3);
    for (const char* end : {"start", "end"})
      append_point(Field(reply.out.contains(end) ? reply.out : in, "case")[end], numbers);
    std::ranges::copy(field["t"].numbers(), std::back_inserter(numbers));
    const ProbeAnswer answer = probe.ask(code.request, numbers);
    for (std::size_t i = 0; i < answer.numbers.size() / point_size; ++i) {
      Json& value = reply.out["value"][i];
      for (std::size_t k = 0; k < value.size(); ++k) {
        const double number = answer.numbers[i * point_size + k];
        (value.is_array() ? value[k] : value) =
            code.kind.name == "color" ? Json(static_cast<int>(number)) : number_json(number);
      }
    }
    observation.add(effekseer::legacy_op::op.request(in), answer, std::move(reply.out));
    if (answer.is_broken) break;
  }
  return observation;
}

/// The struct's first function that has one of upstream's names, or the checkout's name for one.
std::optional<Definition> function_of(const Definition& type, const Checkout& checkout,
                                      std::initializer_list<const char*> names) {
  for (const Definition& function : functions_in(type.body)) {
    for (const char* name : names) {
      if (function.name == name || function.name == checkout.renamed(name)) return function;
    }
  }
  return std::nullopt;
}

/// Where the struct's function first uses a coefficient.
Place cubic_place(const Definition& type, const Checkout& checkout) {
  const std::optional<Definition> function = function_of(type, checkout, {"getValue", "setValueToArg"});
  if (!function) return type.place;
  const Token* token = find_token(function->body.tokens, checkout.renamed("easingA"));
  return token == nullptr ? function->place : function->body.file->at(token->line);
}

void check_filling(const LegacyStruct& code, const Checkout& checkout, Probe& probe, Level unread,
                   ChecklistItem& item) {
  const double version = binary_version(Release::v1_62);
  // A colour's range is packed more tightly in a file than in memory.
  const double needs_loader = code.kind.name == "color" ? 1 : 0;
  const ProbeAnswer answer =
      probe.ask(code.request + "/filling", {version, static_cast<double>(code.kind.offset), needs_loader});
  if (answer.numbers.empty() && !answer.is_broken) {
    return item.add(unread, code.type.place,
                    code.type.name +
                        " has no `load(version, bytes)` to run. If it has a new name, add this line to the "
                        "extension file",
                    rename_line("load"));
  }
  item.values += 3;
  if (answer.numbers == std::vector<double>{1, 2, 3}) return;
  item.add(Level::failure, function_of(code.type, checkout, {"load"}).value_or(code.type).place,
           fmt::format("{} must read its three coefficients as floats, in the order of the file's bytes; for "
                       "1 2 3 it {}{}",
                       code.type.name, answer.is_broken ? "" : "has ", answer.text));
}

}  // namespace

void check_coefficients(const Subject& subject, Level unread, Checklist& checklist) {
  ChecklistItem& item = checklist.cubic();
  const auto check = [&] {
    const SpeedFunction& code = subject.now.speed_function.get();
    const Place& place = code.function.place;
    if (!code.command)
      return item.add(Level::checked, place, "the editor's coefficients, whose code is that of " + code.twin);
    vouch(item, place, "the editor's coefficients", [&] {
      const Observation observation = observe_speeds(code, subject.now.timeout);
      if (auto failure =
              first_failure(observation, "MathUtl.Easing", place, subject.now.model, item, checklist)) {
        item.findings.push_back(*failure);
      }
    });
  };
  attempt(item, check, unread);
}

void check_legacy_structs(const Subject& subject, Level unread, Checklist& checklist) {
  ChecklistItem& item = checklist.cubic();
  const Revision& revision = subject.now;
  attempt(item, [&] {
    const RuntimeProbe& runtime = revision.runtime.get();
    for (const Unreadable& missing : runtime.missing_structs) add_unreadable(missing, item);
    const std::vector<Json> inputs = inputs_of(effekseer::legacy_op::op, revision.model);
    Probe probe(runtime.command, revision.timeout);
    for (const LegacyStruct& code : runtime.structs) {
      const Place place = cubic_place(code.type, revision.files);
      vouch(item, place, code.type.name, [&] {
        const Observation observation = observe_struct(code, inputs, revision.model, probe);
        if (auto failure =
                first_failure(observation, code.type.name, place, revision.model, item, checklist)) {
          item.findings.push_back(*failure);
        }
        check_filling(code, revision.files, probe, unread, item);
      });
      name_conditionals(code.type, item);
    }
  });
}

}  // namespace easecheck::gate
