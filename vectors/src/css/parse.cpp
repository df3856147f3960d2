// css.parse: whether a text is an easing function of CSS, and its values if it is.
#include <string>

#include "css/shared.hpp"
#include "reference/cannot_judge.hpp"
#include "vectors/reading.hpp"

namespace easecheck::css::parse_op {
namespace {

// clang-format off
constexpr std::string_view valid_texts[] = {
    "EASE-In", " ease-out ", "/* a */ease/**/",
    "cubic-bezier(0.1, 0.7, 0.6, 0.2)", "cubic-bezier(0,0,1,1)", "cubic-bezier(1, 0, 0, 1)",
    "cubic-bezier(.68,-.6,.32,1.6)", "cubic-bezier(+0.25, 1e-1, 25E-2, 1e+0)", "Cubic-Bezier( 0.4 ,\t0 ,\n0.2 , 1 )",
    "cubic-bezier(0.4, /* y1, */ 0, 0.2, 1)",
    "steps(1)", "steps(12)", "steps(+4)", "steps(4, start)", "steps(4, end)", "steps(4,jump-start)",
    "steps(4, jump-end)", "steps(2, jump-none)", "steps(1, jump-both)", "STEPS( 3 , Jump-Both )",
    "linear(0, 1)", "linear(0,.25,1)", "linear(0, 0.25 75%, 1)", "linear(0, 75% 0.25, 1)",
    "linear(0, 0.25 25% 75%, 1)", "linear(0, 25% 75% 0.25, 1)", "linear(-1 -50%, 2 1.5e2%)",
    "LINEAR( 0 , 0.5  12.5% ,\n1 )",
};

constexpr std::string_view invalid_texts[] = {
    "", "bounce", "easein", "ease-in-out-back", "ease ease", "ease, ease", "ease)", "ease()", "toString",
    "cubic-bezier()", "cubic-bezier(0, 0, 1)", "cubic-bezier(0, 0, 1, 1, 1)", "cubic-bezier(0 0 1 1)",
    "cubic-bezier(0, 0, 1, 1,)", "cubic-bezier(-0.0005, 0, 1, 1)", "cubic-bezier(1.0005, 0, 1, 1)",
    "cubic-bezier(0, 0, -0.1, 1)", "cubic-bezier(0, 0, 1.1, 1)", "cubic-bezier(0, 50%, 1, 1)",
    "cubic-bezier(0, 1px, 1, 1)", "cubic-bezier(0, 1., 1, 1)", "cubic-bezier(0, NaN, 1, 1)",
    "cubic-bezier (0, 0, 1, 1)", "cubic-bezier(0, 0, 1, 1) x",
    "steps()", "steps(0)", "steps(-1)", "steps(0, jump-both)", "steps(1, jump-none)", "steps(2.5)", "steps(2.0)",
    "steps(2%)", "steps(2, middle)", "steps(2 start)", "steps(2,)", "steps(start)", "steps(2, start, end)",
    "linear()", "linear(0)", "linear(0 1)", "linear(0,, 1)", "linear(0, 50%, 1)", "linear(0, 0.5 0.5, 1)",
    "linear(0, 25% 0.5 75%, 1)", "linear(0, 0.5 25% 50% 75%, 1)",
};
// clang-format on

std::string subject(const Field& in, const Model& /*model*/) {
  const std::string& text = in["text"].text();
  try {
    const std::optional<Easing> easing = parse(text);
    if (!easing) return "invalid";
    constexpr const char* functions[] = {"cubic-bezier", "steps", "linear"};
    return text.find('(') == std::string::npos ? "keyword" : functions[easing->index()];
  } catch (const CannotJudge&) {  // The judge gives the reason.
    return "other";
  }
}

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  const std::optional<Easing> easing = parse(in["text"].text());
  Json out = object_of("valid", easing.has_value());
  if (easing) out.update(sampled(*easing, in, reading));
  return out;
}

void aim(const AddCase& add, const Model& /*model*/) {
  const auto add_all = [&](std::span<const std::string_view> texts, const std::vector<double>& times) {
    for (const std::string_view text : texts) add(subject_text(text), {{"text", text}, {"t", times}});
  };
  const std::vector<double> times{0, 0.0625, 0.1875, 0.40625, 0.5, 0.6875, 0.9375, 1};
  add_all(keywords, times);
  add_all(valid_texts, times);
  add_all(invalid_texts, {0.5});
}

}  // namespace

extern const Op op{.name = "css.parse",
                   .summary = "the easing function that a text of CSS spells",
                   .inputs = "text t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .conditional = {"value"},
                   .tolerance = &parse_tolerance};

}  // namespace easecheck::css::parse_op
