#include <algorithm>

#include "adapters/adapter.hpp"
#include "adapters/features.hpp"
#include "adapters/sampler.hpp"
#include "vectors/field.hpp"
#include "vectors/op.hpp"

namespace easecheck {

Request hello_request() { return {"hello", {{"protocol", 1}}}; }

Hello hello_from(const Field& out) {
  Hello hello;
  if (const auto name = out.find("name")) hello.name = name->text();
  for (const Field& op : out["ops"].items()) hello.ops.insert(op.text());
  if (const auto extras = out.find("extras")) {
    for (const std::string& op : hello.ops) {
      if (!extras->has(op)) continue;
      for (const Field& key : (*extras)[op].items()) hello.extras[op].insert(key.text());
    }
  }
  if (const auto arithmetic = out.find("arithmetic")) {
    hello.arithmetic = static_cast<Arithmetic>(arithmetic->choice({"ieee", "vulkan", "vulkan-with-pow"}));
  }
  if (const auto notes = out.find("notes")) {
    for (const Field& note : notes->items()) hello.notes.push_back(note.text());
  }
  if (const auto bulk = out.find("bulk")) {
    hello.bulk = bulk->json().is_boolean() ? (bulk->boolean() ? any_copies : 0) : bulk->integer(0);
  }
  if (const auto unmatched = out.find("unmatched")) {
    for (const Field& name : unmatched->items()) hello.unmatched.push_back(name.text());
  }
  hello.single_curve = out.boolean_or("single_curve", false);
  return hello;
}

bool supports(const Hello& hello, const Request& request) {
  if (!hello.ops.contains(request.op)) return false;
  const Op& op = op_named(request.op);
  const Features& announced = features_of(hello, request.op);
  if (op.scripting != nullptr) return std::ranges::includes(announced, op.scripting->needs(request.in));
  return std::ranges::all_of(op.extras, [&](std::string_view extra) {
    return !request.in.contains(extra) || announced.contains(std::string(extra));
  });
}

Json to_json(const Hello& hello) {
  Json out = {{"name", hello.name}, {"ops", hello.ops}};
  if (!hello.extras.empty()) out["extras"] = hello.extras;
  if (hello.arithmetic == Arithmetic::vulkan) out["arithmetic"] = "vulkan";
  if (hello.arithmetic == Arithmetic::vulkan_with_pow) out["arithmetic"] = "vulkan-with-pow";
  if (!hello.notes.empty()) out["notes"] = hello.notes;
  if (hello.bulk > 0) out["bulk"] = hello.bulk == any_copies ? Json(true) : Json(hello.bulk);
  if (!hello.unmatched.empty()) out["unmatched"] = hello.unmatched;
  if (hello.single_curve) out["single_curve"] = true;
  return out;
}

}  // namespace easecheck
