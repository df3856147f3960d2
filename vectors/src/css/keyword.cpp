// css.keyword: the functions that have a name.
#include <string>

#include "css/shared.hpp"
#include "vectors/aiming.hpp"

namespace easecheck::css::keyword_op {
namespace {

std::string subject(const Field& in, const Model& /*model*/) {
  return std::string(keywords[in["keyword"].choice(keywords)]);
}

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  return sampled(keyword_from(in), in, reading);
}

void aim(const AddCase& add, const Model& /*model*/) {
  for (const std::string_view keyword : keywords)
    add("grid", {{"keyword", keyword}, {"t", aimed_times({}, 32)}});
}

void probe(const AddCase& add, Choices& choices, const Model& /*model*/) {
  for (const std::string_view keyword : keywords) {
    if (keyword.starts_with("ease")) add("dense", {{"keyword", keyword}, {"t", choices.dense_times()}});
  }
}

}  // namespace

extern const Op op{.name = "css.keyword",
                   .summary = "ease, ease-in, step-end and the other keywords of CSS",
                   .inputs = "keyword t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .probe = probe,
                   .tolerance = &keyword_tolerance};

}  // namespace easecheck::css::keyword_op
