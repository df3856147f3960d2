// dotween.parse: text to ordinal, with Linear for text that does not parse.
#include "dotween/shared.hpp"
#include "vectors/reading.hpp"

namespace easecheck::dotween::parse_op {
namespace {

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  const std::string& text = in["text"].text();
  return read(reading, [&]<Number R>() {
    const std::optional<std::int32_t> ease = ordinal_of<R>(text);
    return Json{{"ease", ease.value_or(linear)}, {"parsed", ease.has_value()}};
  });
}

void aim(const AddCase& add, const Model& /*model*/) {
  for (const std::string& text : aimed_texts()) add("text", object_of("text", text));
}

}  // namespace

extern const Op op{.name = "dotween.parse",
                   .summary = "the ordinal that a text names",
                   .inputs = "text",
                   .subject = text_subject,
                   .answer = answer,
                   .aim = aim};

}  // namespace easecheck::dotween::parse_op
