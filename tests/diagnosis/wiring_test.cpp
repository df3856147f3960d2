// Faults of layout and wiring, each named by its fields.
#include "faults.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::test {
namespace {

void exchange_bounds(Json& node) {
  if (node.contains("min")) return std::swap(node["min"], node["max"]);
  if (!node.is_object()) return;
  for (Json& child : node) exchange_bounds(child);
}

/// Edits the hexadecimal text of an exported block, in which a word is 8 digits.
Alter on_words(void (*edit)(std::string& hex)) {
  return [=](const Request& /*request*/, Reply& reply) { edit(reply.out["bytes"].get_ref<std::string&>()); };
}

/// Lets the model take the draws of a scalar's start and end in the other order.
void end_first(Json& in) {
  effekseer::Draws draws = effekseer::draws_from(Field(in, "in"));
  const double first = draws.unit<Binary32>().value;
  in["draws"] = {draws.unit<Binary32>().value, first};
}

void rounding_colour(const Request& request, Reply& reply) {
  for (std::size_t i = 0; i < 4; ++i) {
    effekseer::Draws draws = effekseer::draws_from(Field(request.in, "in"));
    for (std::size_t skipped = 0; skipped < i; ++skipped) draws.unit<Binary32>();
    const Json& range = request.in["range"];
    const Binary32 level = effekseer::pick<Binary32>(range["min"][i].get<double>(),
                                                     range["max"][i].get<double>(), draws.unit<Binary32>());
    reply.out["color"][i] = std::lround(level.value);
  }
  const Json converted =
      model_reply({"effekseer.hsv", object_of("hsva", Json::array({reply.out["color"]}))}, {}).out;
  if (request.in["range"]["mode"] == effekseer::hsva_space) reply.out["color"] = converted["rgba"][0];
}

void one_field_not_mirrored(Request request, Reply& reply) {
  request.in.erase("left_handed");
  Json unmirrored = model_reply(request, {}).out["easing"]["end"];
  if (!unmirrored.is_null()) reply.out["easing"]["end"]["min"][1] = unmirrored["min"][1];
}

void one_more_level(Json& out) {
  for (Json& colour : out["value"]) colour[1] = colour[1].get<int>() ^ 1;
}

std::vector<Fault> wiring_faults() {
  const std::string location = "effekseer.export/location";
  const auto old_release = [](const Request& request, Reply& reply) {
    reply = model_reply(request, {Release::v1_62});
  };
  return {
      {"OldRelease",
       "effekseer.evaluate/float/three_point",
       old_release,
       {"behaves as release 1.62, expected 1.80"}},
      {"NoSizePrefix",
       location,
       on_words([](std::string& hex) { hex.erase(0, 8); }),
       {"the size prefix is missing"}},
      {"Padding",
       "effekseer.export/fade_in",
       on_words([](std::string& hex) { hex.insert(8, "00000000"); }),
       {"4 bytes too many before the field coefficients"}},
      {"FieldsExchanged",
       "effekseer.export/fade_in",
       on_words([](std::string& hex) { hex = hex.substr(8) + hex.substr(0, 8); }),
       {"the fields frames and coefficients are exchanged"}},
      {"BoundsLoadedExchanged",
       "effekseer.load/location",
       miswriting(exchange_bounds),
       {"min and max are exchanged"}},
      {"BoundsDrawnExchanged",
       "effekseer.legacy/vector2d",
       misreading(exchange_bounds),
       {"min and max are exchanged"}},
      {"HandednessIgnored",
       "effekseer.load/location",
       misreading([](Json& in) { in.erase("left_handed"); }),
       {"left_handed is ignored"}},
      {"OneFieldNotMirrored",
       "effekseer.load/*rotation",
       one_field_not_mirrored,
       {"left_handed is ignored in easing.end.min[1]"}},
      {"SpeedsExchanged",
       "effekseer.speed",
       misreading([](Json& in) { std::swap(in["start"], in["end"]); }),
       {"start and end are exchanged"}},
      {"EndDrawnFirst",
       "effekseer.evaluate/float/two_point",
       misreading(end_first),
       {"the end is drawn before the start"}},
      {"ColourRounded", "effekseer.legacy/random_color", rounding_colour, {"rounded to the nearest level"}},
      {"NoLoopsAreEndless",
       "dotween.tween/incremental",
       misreading([](Json& in) {
         if (in["loops"] == 0) in["loops"] = -1;
       }),
       {"loops 0 behaves as -1"}},
      {"UnknownTextIsOutQuad",
       "dotween.named_curve",
       misreading([](Json& in) {
         if (model_reply({"dotween.parse", in}, {}).out["parsed"] == false) in["text"] = "OutQuad";
       }),
       {"an unknown text selects OutQuad, expected Linear"}},
      {"ChannelsIgnored",
       "effekseer.evaluate/vector3/two_point",
       misreading([](Json& in) {
         for (const char* key : {"channels", "channel_count"}) in["easing"].erase(key);
       }),
       {"easing.channels is ignored"}},
      {"LifeOffByOne",
       "effekseer.play/ribbon_color",
       misreading([](Json& in) { in["life"] = in["life"].get<int>() + 1; }),
       {"life is off by one"}},
      {"RedForBlue",
       "effekseer.hsv",
       miswriting([](Json& out) {
         for (Json& colour : out["rgba"]) std::swap(colour[0], colour[2]);
       }),
       {"rgba[0] and rgba[2] are exchanged"}},
      {"CoefficientsWrittenBackwards",
       "effekseer.speed",
       miswriting([](Json& out) {
         Json& list = out["coefficients"];
         if (!list[0].is_null()) std::swap(list[0], list[2]);
       }),
       {"coefficients[0] and coefficients[2] are exchanged"}},
      {"UnknownTextParsesAsOutQuad",
       "dotween.parse",
       miswriting([](Json& out) {
         if (out["parsed"] == false) out["ease"] = 6;
       }),
       {"an unknown text selects OutQuad, expected Linear"}},
      {"NoCauseForAFlippedBit", "effekseer.legacy/color", miswriting(one_more_level), {}},
  };
}

INSTANTIATE_TEST_SUITE_P(Wiring, Named, testing::ValuesIn(wiring_faults()), fault_name);

TEST(Difference, CountsColourLevels) {
  EXPECT_THAT(
      run_faulty({"", "effekseer.legacy/color", miswriting(one_more_level)}).checks.front().difference,
      testing::HasSubstr("by up to 1 colour level"));
}

}  // namespace
}  // namespace easecheck::test
