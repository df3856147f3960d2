#include "call_sites.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace easecheck::shader_host {

std::vector<Finding> wrong_call_sites(const gpu::Shader& shader) {
  struct Site {
    std::string data;
    std::string right;
    std::string wrong;
  };
  const Site sites[] = {{"ScaleData2", "ScaleEasing", "ColorEasing"},
                        {"ColorData", "ColorEasing", "ScaleEasing"}};
  const std::vector<gpu::Flow> flows =
      shader.trace({"ScaleData2", "ScaleEasing", "ColorData", "ColorEasing"});
  std::vector<Finding> findings;
  for (const Site& site : sites) {
    const auto crossed = std::ranges::find_if(flows, [&](const gpu::Flow& flow) {
      return flow.members.contains(site.data) && flow.members.contains(site.wrong) &&
             !flow.members.contains(site.right);
    });
    const auto first_with = [&](const std::string& member) {
      return std::ranges::find_if(flows,
                                  [&](const gpu::Flow& flow) { return flow.members.contains(member); });
    };
    if (crossed != flows.end()) {
      findings.push_back({crossed->location, fmt::format("{} is eased by {}", site.data, site.wrong)});
    } else if (first_with(site.data) != flows.end() && first_with(site.wrong) != flows.end() &&
               first_with(site.right) == flows.end()) {
      findings.push_back({first_with(site.data)->location,
                          fmt::format("{} is read, but {} never is", site.data, site.right)});
    }
  }
  return findings;
}

}  // namespace easecheck::shader_host
