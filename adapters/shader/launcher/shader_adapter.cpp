#include "adapters/shader_adapter.hpp"

#include "adapters/hosts.hpp"
#include "core/helper.hpp"
#include "platform/error.hpp"
#include "platform/strings.hpp"
#include "reference/formula.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/field.hpp"

namespace easecheck {
namespace {

std::string shader_host() {
  return helper_path("easecheck-shader", " if it is built with EASECHECK_VULKAN=ON");
}

}  // namespace

std::unique_ptr<Adapter> open_shader(const std::filesystem::path& file, std::string_view selection,
                                     const AdapterSettings& settings) {
  // The host would otherwise choose between its two tables by the names and values of the curves.
  if (selection.empty() && settings.reference != nullptr)
    selection = settings.reference == &effekseer::family ? "effekseer" : "dotween";
  Command command{{shader_host(), file.string(), std::string(selection), settings.device}};
  if (settings.model.extension) {
    for (const ExtensionCurve& curve : settings.model.extension->curves)
      command.arguments.insert(command.arguments.end(), {curve.name, std::to_string(curve.value)});
  }
  return open_process(command, settings);
}

ShaderFacts describe_shader(Adapter& shader) {
  const Request request{"shader.describe", Json::object()};
  const Reply reply = shader.ask({&request, 1}).front();
  if (reply.kind != Reply::Kind::answered) throw Error(reply.text);
  const Field out(reply.out, "out");
  ShaderFacts facts{out["language"].text(), out["not_runnable"].text()};
  for (const Field& function : out["functions"].items()) {
    const auto line = static_cast<std::size_t>(function["line"].integer());
    facts.functions.push_back({function["name"].text(), function["file"].text(), line});
  }
  facts.particle_layout = out["particle_layout"].text();
  return facts;
}

std::vector<std::string> vulkan_devices() {
  const Finished listing = run_command({{shader_host(), "--devices"}}, Seconds(20));
  if (listing.status != 0) throw Error(listing.errors);
  return lines_of(listing.output);
}

}  // namespace easecheck
