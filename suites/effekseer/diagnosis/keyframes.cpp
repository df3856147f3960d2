// The usual slips of an editor that samples F-curves, each as the input that it seems to have been given.
#include <fmt/core.h>

#include "reference/effekseer/keyframes.hpp"
#include "searches.hpp"

namespace easecheck::effekseer {
namespace {

Misreading of_each_curve(std::string words, const Edit& edit) {
  return {Misreading::conversion, std::move(words), {}, [=](Json& in) {
            if (!in.contains("curves")) return;
            for (Json& curve : in["curves"]) edit(curve);
          }};
}

Misreading of_each_key(std::string words, const Edit& edit) {
  return of_each_curve(std::move(words), [=](Json& curve) {
    for (Json& key : curve["keys"]) edit(key);
  });
}

void take_handles_as_offsets(Json& key) {
  for (const char* side : {"left", "right"}) {
    key[side] = {key[side][0].get<double>() + key["frame"].get<double>(),
                 key[side][1].get<double>() + key["value"].get<double>()};
  }
}

void take_kinds_from_next_keys(Json& curve) {
  Json& keys = curve["keys"];
  for (std::size_t i = 1; i < keys.size(); ++i) keys[i - 1]["interpolation"] = keys[i]["interpolation"];
}

}  // namespace

std::vector<Misreading> misread_keyframes() {
  std::vector<Misreading> guesses{
      of_each_key("every segment is a straight line: the handles are ignored",
                  [](Json& key) { key["interpolation"] = linear_segment; }),
      of_each_key("a linear segment is taken for a Bezier one",
                  [](Json& key) { key["interpolation"] = bezier_segment; }),
      of_each_curve("a segment takes its kind from the key that ends it, where the one that starts it counts",
                    take_kinds_from_next_keys),
      of_each_key("the left and right handles are exchanged",
                  [](Json& key) { std::swap(key["left"], key["right"]); }),
      of_each_key("handles are taken as offsets from their keys, where they are places",
                  take_handles_as_offsets),
      of_each_key("the handles are flat: their values are ignored",
                  [](Json& key) { key["left"][1] = key["right"][1] = key["value"]; }),
      of_each_curve("the edges of the start and the end are exchanged",
                    [](Json& curve) { std::swap(curve["start_edge"], curve["end_edge"]); }),
      of_each_curve("the offset's minimum and maximum are exchanged",
                    [](Json& curve) { std::swap(curve["offset"]["min"], curve["offset"]["max"]); }),
      of_each_curve("the random offset is ignored",
                    [](Json& curve) {
                      curve["offset"] = {{"min", 0}, {"max", 0}};
                    }),
      of_each_curve("the sampling is ignored: it is always 10", [](Json& curve) { curve["sampling"] = 10; }),
      {Misreading::conversion,
       "the samples of a rotation stay in degrees, where radians are expected",
       {},
       [](Json& in) { in["site"] = in["site"] == "rotation" ? Json("location") : in["site"]; }}};
  for (const char* edge : {"start_edge", "end_edge"}) {
    guesses.push_back(of_each_curve(fmt::format("{} is ignored: it is always constant", edge),
                                    [=](Json& curve) { curve[edge] = constant_edge; }));
  }
  return guesses;
}

}  // namespace easecheck::effekseer
