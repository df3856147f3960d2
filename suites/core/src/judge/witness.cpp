#include "judge/witness.hpp"

#include <fmt/core.h>

#include <cmath>

#include "suites/judge.hpp"
#include "vectors/choices.hpp"
#include "vectors/reading.hpp"
#include "vectors/scripting.hpp"

namespace easecheck {
namespace {

/// A binary32 value by its shortest decimal, and anything else as JSON.
std::string brief(const Json& value) {
  if (value.is_number_float() && to_binary32(value.get<double>()) == value.get<double>()) {
    return fmt::format("{}", value.get<float>());
  }
  if (value.is_array()) return fmt::format("an array of {}", value.size());
  return value.is_object() ? "an object" : fmt::format("{:.120}", to_text(value));
}

Json only_sample(Json object, const char* key, std::size_t sample) {
  object[key] = Json::array({object[key][sample]});
  return object;
}

std::string message_of(const Mismatch& mismatch, const std::string& field) {
  const std::string expected = brief(mismatch.expected);
  if (mismatch.kind == Mismatch::Kind::surplus)
    return fmt::format("{} is there, but should be absent", field);
  if (mismatch.actual == "nothing") return fmt::format("{} is missing; expected {}", field, expected);
  if (mismatch.kind == Mismatch::Kind::shape) {
    return fmt::format("{}: expected {}, found {}", field,
                       json_number(mismatch.expected) ? R"(a number, "nan", "inf" or "-inf")" : expected,
                       brief(mismatch.actual));
  }
  const bool sized = std::isfinite(mismatch.deviation) && mismatch.expected.is_number_float();
  return fmt::format("{} is {}, expected {}{}", field, brief(mismatch.actual), expected,
                     sized ? fmt::format(" (off by {:.3g})", mismatch.deviation) : "");
}

}  // namespace

std::string describe_allowed(const Json& accept) {
  if (!is_choice(accept)) return accept.is_null() ? "any value" : "exactly " + brief(accept);
  std::string words;
  for (const Json& alternative : accept.front()) {
    if (!words.empty()) words += " or ";
    words += alternative.is_array()
                 ? fmt::format("[{:.9g}, {:.9g}]", alternative[0].get<double>(), alternative[1].get<double>())
                 : brief(alternative);
  }
  return words;
}

Failure failure_of(const Case& observed, const Json& expected, const Mismatch& mismatch, bool exact) {
  Witness witness{observed.request, expected, observed.reply.out};
  std::string field = mismatch.kind == Mismatch::Kind::shape ? "out." + mismatch.field : mismatch.field;
  if (mismatch.kind == Mismatch::Kind::value) {
    witness.allowed = exact ? "the same bits" : describe_allowed(mismatch.accept);
    const Json& in = observed.request.in;
    if (const Scripting* scripting = op_named(observed.request.op).scripting) {
      scripting->cut(field, witness.request.in, witness.expected, witness.actual);
      field = scripting->field_name(field, in);
    }
    if (mismatch.sample && in.contains("t") && in["t"].size() == expected["value"].size()) {
      witness.request.in = only_sample(in, "t", *mismatch.sample);
      witness.expected = only_sample(expected, "value", *mismatch.sample);
      witness.actual = only_sample(observed.reply.out, "value", *mismatch.sample);
      field = fmt::format("at t = {}, value{}", brief(in["t"][*mismatch.sample]),
                          field.substr(field.find(']') + 1));
    }
  }
  return {message_of(mismatch, field), std::nullopt, std::move(witness)};
}

}  // namespace easecheck
