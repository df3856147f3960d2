// Item 4, for the step between the loader and the shaders, which no adapter reaches.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "items.hpp"
#include "probes/cpp_probe.hpp"
#include "reference/effekseer/gpu_uniform.hpp"

namespace easecheck::gate {
namespace {

struct Uniform {
  std::string_view member;
  std::string_view source;  ///< In ParamSet.
  std::array<double, 3> coefficients;
};

/// In the probe's order. The coefficients all differ, have both signs, and need every bit of a float.
constexpr Uniform easing_uniforms[] = {
    {"ScaleEasing", "Scale.Easing.Speed", {5.1F, -8.3F, 4.2F}},
    {"ColorEasing", "RenderColor.ColorAll.Easing.Speed", {-1.7F, 2.9F, -0.2F}},
};

/// The last line of a definition that has the name, or else the definition's.
Place last_mention(const Definition& definition, const std::string& name) {
  Place place = definition.place;
  for (const Token& token : definition.body.tokens) {
    if (token.is(name)) place.line = token.line;
  }
  return place;
}

/// The copy must be made whether or not the other parameter is eased too.
void check_copy(std::size_t index, const Revision& revision, Probe& probe, ChecklistItem& item) {
  const Uniform& uniform = easing_uniforms[index];
  const Place place = last_mention(revision.uniforms.get().function, revision.files.renamed(uniform.member));
  for (const bool is_other_eased : {true, false}) {
    std::vector<double> numbers;
    for (const Uniform& each : easing_uniforms) {
      numbers.push_back(&each == &uniform || is_other_eased ? 1 : 0);
      numbers.insert(numbers.end(), each.coefficients.begin(), each.coefficients.end());
    }
    const ProbeAnswer answer = probe.ask("copy", numbers);
    if (answer.is_broken) {
      // The probe's factory and parameters are bare, so this may be no fault of the function.
      throw Unreadable(place, "this function " + answer.text + " when our probe called it", answer.errors);
    }
    item.values += 3;
    const auto copied = std::span(answer.numbers).subspan(3 * index, 3);
    if (std::ranges::equal(copied, uniform.coefficients)) continue;
    return item.add(
        Level::failure, place,
        fmt::format("{} must be a copy of {}, but for ({:.8g}) it is ({:.8g})", uniform.member,
                    uniform.source, fmt::join(uniform.coefficients, ", "), fmt::join(copied, ", ")));
  }
  item.add(Level::checked, place, fmt::format("the copy of {} into {}", uniform.source, uniform.member));
}

/// One misplaced member shifts all that follow, so only the first is reported.
void check_layout(const Revision& revision, Probe& probe, ChecklistItem& item) {
  const Checkout& checkout = revision.files;
  const std::vector<Definition> types = checkout.types(checkout.under(renderer_folder), "ParameterData");
  const Definition& type = types.empty() ? revision.uniforms.get().function : types.front();
  const ProbeAnswer answer = probe.ask("layout");
  if (answer.is_broken) throw Unreadable(type.place, "our probe " + answer.text, answer.errors);
  auto extent = answer.numbers.begin();
  for (const effekseer::UniformMember& expected : effekseer::parameter_data_members) {
    ++item.values;
    const auto offset = static_cast<std::size_t>(*extent++);
    const auto size = static_cast<std::size_t>(*extent++);
    if (offset == expected.offset && size == expected.size) continue;
    item.findings.push_back(
        {.level = Level::failure,
         .place = last_mention(type, checkout.renamed(expected.name)),
         .message = fmt::format("in C++, {} takes {} bytes at offset {}, but the shaders read {} bytes at {}",
                                expected.name, size, offset, expected.size, expected.offset),
         .behaviour = answer.text});
    return;
  }
  item.add(Level::checked, type.place, "the C++ layout of ParameterData");
}

}  // namespace

void check_uniforms(const Revision& revision, ChecklistItem& item) {
  attempt(item, [&] {
    Probe probe(revision.uniforms.get().command, revision.timeout);
    check_layout(revision, probe, item);
    for (std::size_t i = 0; i < std::size(easing_uniforms); ++i) check_copy(i, revision, probe, item);
    name_conditionals(revision.uniforms.get().function, item);
  });
}

UniformProbe build_uniform_probe(const Checkout& checkout) {
  const Definition function = the_only(checkout.functions(checkout.under(renderer_folder), "ToParamData"),
                                       "ToParamData", {std::string(renderer_folder)});
  // A member that is defined outside its class has the class's name before its own.
  const Tokens tokens = function.body.file->tokens();
  const Token* first = function.token;
  while (first - tokens.data() >= 2 && first[-1].is("::")) first -= 2;
  CppProbe probe(checkout);
  const std::string address =
      "&" + probe.include(*function.body.file, *first) + spelt({first + 1, function.token + 1});

  for (const char* name : {"Scale", "Type", "Easing", "Speed", "RenderColor", "ColorAll", "ColorAllType"})
    probe.use_member(name);
  probe.use_scoped("Easing", "");
  probe.answer("copy", fmt::format("easecheck_probe::copy(exchange, {});", address));
  std::string layout = fmt::format("const auto data = easecheck_probe::empty_data({});", address);
  for (const effekseer::UniformMember& member : effekseer::parameter_data_members) {
    probe.use_member(member.name);
    layout += fmt::format("\nexchange.write_extent(data, easecheck_probe::member_{}(data, 0));", member.name);
  }
  probe.answer("layout", layout);
  return {probe.build("uniforms.hpp"), function};
}

}  // namespace easecheck::gate
