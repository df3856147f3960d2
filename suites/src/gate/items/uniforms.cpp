// Item 4, for the step between the loader and the shaders, which no adapter reaches.
#include <fmt/core.h>

#include <algorithm>

#include "gate/source/struct_layout.hpp"
#include "items.hpp"
#include "reference/effekseer/gpu_uniform.hpp"
#include "uniform_copy.hpp"

namespace easecheck::gate {
namespace {

struct Uniform {
  std::string_view member;
  std::string_view source;    ///< In ParamSet.
  std::string_view selector;  ///< Says whether the source holds coefficients.
};

constexpr Uniform easing_uniforms[] = {
    {"ScaleEasing", "Scale.Easing.Speed", "Scale.Type"},
    {"ColorEasing", "RenderColor.ColorAll.Easing.Speed", "RenderColor.ColorAllType"},
};

void check_copy(const Definition& function, const Uniform& uniform, ChecklistItem& item) {
  ++item.values;
  const std::optional<UniformCopy> copy = trace_copy(function, uniform.member, uniform.selector);
  if (!copy) {
    item.add(Level::failure, function.place,
             fmt::format("{} never copies {} into {}", function.name, uniform.source, uniform.member));
    return;
  }
  for (std::size_t i = 0; i < 3; ++i) {
    const char axis = "xyz"[i];
    const std::string& source = copy->sources[i];
    if (source == fmt::format("{}.{}", uniform.source, axis)) continue;
    item.add(Level::failure, copy->place,
             fmt::format("{0}.{1} must be a copy of {2}.{1}, but is {3}", uniform.member, axis,
                         uniform.source, source.empty() ? "not" : "one of " + source));
    return;
  }
  item.add(Level::checked, copy->place,
           fmt::format("the copy of {} into {}", uniform.source, uniform.member));
}

/// One misplaced member shifts all that follow, so only the first is reported.
void check_layout(const Definition& type, const SourceFiles& files, ChecklistItem& item) {
  const std::vector<StructMember> members = lay_out(type, files);
  std::size_t sound_line = type.place.line;
  for (const effekseer::UniformMember& expected : effekseer::parameter_data_members) {
    ++item.values;
    const auto member = std::ranges::find(members, expected.name, &StructMember::name);
    if (member == members.end()) {
      item.add(Level::failure, type.place, fmt::format("ParameterData lacks {}", expected.name));
      return;
    }
    if (member->offset == expected.offset && member->size == expected.size) {
      sound_line = member->place.line;
      continue;
    }
    item.add(
        Level::failure, member->place,
        fmt::format("in C++, {} takes {} bytes at offset {}, but the shaders read {} bytes at {}; all is in "
                    "place up to line {}",
                    member->name, member->size, member->offset, expected.size, expected.offset, sound_line));
    return;
  }
  item.add(Level::checked, type.place, "the C++ layout of ParameterData");
}

}  // namespace

void check_uniforms(const Checkout& checkout, ChecklistItem& item) {
  const SourceFiles renderer = checkout.under(renderer_folder);
  const Place folder{std::string(renderer_folder)};
  for (const Uniform& uniform : easing_uniforms) {
    attempt(item, [&] {
      check_copy(the_only(find_functions(renderer, "ToParamData"), "ToParamData", folder), uniform, item);
    });
  }
  attempt(item, [&] {
    // The vector types are those of the GPU particles' own headers; other parts have types of the same names.
    SourceFiles headers = renderer;
    headers.insert(headers.end(), checkout.runtime().begin(), checkout.runtime().end());
    std::stable_partition(headers.begin(), headers.end(), [](const SourceFile* file) {
      return file->name().find("GpuParticles") != std::string::npos;
    });
    check_layout(the_only(find_types(renderer, "ParameterData"), "ParameterData", folder), headers, item);
  });
}

}  // namespace easecheck::gate
