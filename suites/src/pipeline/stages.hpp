// The layers of the pipeline, in the order that a parameter meets them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "pipeline/journey.hpp"
#include "suites/pipeline.hpp"

namespace easecheck::pipeline {

struct Stage {
  std::string_view layer;  ///< What is blamed, as in "the loader".
  Role role;

  /// What to ask, built from the answers of earlier layers. Nothing if the site has no such layer.
  std::vector<Request> (*requests)(const Journey& journey, const Model& model);

  /// Optional: keeps the answer for later layers.
  void (*hand_over)(Journey& journey, const Json& out) = nullptr;
};

std::span<const Stage> stages();

Request load_request(const Journey& journey, const Model& model);
std::vector<Request> play_requests(const Journey& journey, const Model& model);

}  // namespace easecheck::pipeline
