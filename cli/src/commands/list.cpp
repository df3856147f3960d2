#include <fmt/format.h>

#include "adapters/shader_adapter.hpp"
#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/terminal.hpp"
#include "vectors/curves.hpp"
#include "vectors/family.hpp"
#include "vectors/op.hpp"

namespace easecheck {
namespace {

struct ListArguments : ModelArguments {
  std::string topic;
};

void list_ops(const Model& /*model*/) {
  for (const Op* op : ops()) print(fmt::format("{:<26} {}\n", op->name, op->summary));
}

void list_curves(const Model& model) {
  for (const auto& [name, request, required] : named_curves(model)) {
    print(fmt::format("{:<42} {} {}\n", name, request.in.begin().key(), to_text(request.in.front())));
  }
}

void list_checks(const Model& model) {
  for (const std::string& name : all_check_names(model)) print(name + '\n');
}

void list_defects(const Model& model) {
  Model early = model;
  early.early_build = true;
  for (const Defect* defect : known_defects()) {
    if (early.has(*defect))
      print(fmt::format("{:<26} {}; intended: {}\n", defect->id, defect->shipped, defect->intended));
  }
}

void list_devices(const Model& /*model*/) {
  std::vector<std::string> devices;
  try {
    devices = vulkan_devices();
  } catch (const Error& error) {
    print(fmt::format("none: {}\n", error.what()));
  }
  for (std::size_t i = 0; i < devices.size(); ++i) print(fmt::format("{}: {}\n", i, devices[i]));
}

constexpr std::pair<std::string_view, void (*)(const Model&)> topics[] = {
    {"ops", list_ops},         {"curves", list_curves},   {"checks", list_checks},
    {"defects", list_defects}, {"devices", list_devices},
};

std::vector<std::string> topic_names() {
  std::vector<std::string> names;
  for (const auto& topic : topics) names.emplace_back(topic.first);
  return names;
}

int list(const ListArguments& arguments) {
  const Model model = arguments.model();
  for (const auto& [name, show] : topics) {
    if (arguments.topic.empty()) print(fmt::format("{}# {}\n", name == topics[0].first ? "" : "\n", name));
    if (arguments.topic.empty() || arguments.topic == name) show(model);
    if (arguments.topic == name) return 0;
  }
  if (arguments.topic.empty()) return 0;
  throw Error(
      fmt::format(R"(expected one of {}, found "{}")", fmt::join(topic_names(), ", "), arguments.topic));
}

}  // namespace

void add_list_command(Parser& program) {
  const auto arguments = std::make_shared<ListArguments>();
  Parser command = program.command("list", "List what easecheck knows");
  command.option("topic", "TOPIC", arguments->topic,
                 fmt::format("One of {}; by default all", fmt::join(topic_names(), ", ")));
  command.suggest("topic", topic_names);
  arguments->declare(command);
  command.action([arguments] { return list(*arguments); });
}

}  // namespace easecheck
