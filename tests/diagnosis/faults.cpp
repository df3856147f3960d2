#include "faults.hpp"

#include "reference/dotween/table.hpp"
#include "reference/number/float.hpp"
#include "suites/run.hpp"
#include "vectors/choices.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::test {

void PrintTo(const Fault& fault, std::ostream* stream) { *stream << fault.name; }
std::string fault_name(const testing::TestParamInfo<Fault>& info) { return info.param.name; }

TargetResult run_faulty(const Fault& fault) {
  return check_live(*altered_reference(fault.alter), {.selection = {{fault.only}}});
}

TEST_P(Named, IsCaughtAndExplained) {
  const Fault& fault = GetParam();
  const TargetResult result = run_faulty(fault);
  EXPECT_EQ(verdict_of(result), Verdict::fail);
  std::vector<std::string> diagnoses;
  for (const CheckResult& check : result.checks) {
    if (check.status() != CheckResult::Status::failed) continue;
    EXPECT_FALSE(check.difference.empty() && check.diagnosis.empty()) << check.name;
    if (check.diagnosis.empty()) continue;
    diagnoses.push_back(check.diagnosis);
    const auto is_said = [&](const std::string& phrase) {
      return check.diagnosis.find(phrase) != std::string::npos;
    };
    EXPECT_TRUE(std::ranges::any_of(fault.phrases, is_said)) << check.name << ": " << check.diagnosis;
  }
  for (const std::string& phrase : fault.phrases)
    EXPECT_THAT(diagnoses, testing::Contains(testing::HasSubstr(phrase)));
}

double dotween_at(int ease, double t) { return dotween::curve(ease, Binary32(t)).value; }

Alter sampled(const std::function<double(double, double)>& change) {
  return [=](const Request& request, Reply& reply) {
    Json& values = reply.out["value"];
    for (std::size_t i = 0; i < values.size(); ++i) {
      const double right = json_number(values[i]).value_or(NAN);
      values[i] = number_json(to_binary32(change(request.in["t"][i].get<double>(), right)));
    }
  };
}

Alter misreading(const std::function<void(Json&)>& edit) {
  return [=](Request request, Reply& reply) {
    edit(request.in);
    reply = model_reply(request, {});
  };
}

Alter miswriting(const std::function<void(Json&)>& edit) {
  return [=](const Request& request, Reply& reply) {
    const Op& op = op_named(request.op);
    Json judged = expected(op, request.in, {});
    edit(judged);
    reply.out = wire_form(op, judged);
  };
}

Alter with_settings(double amplitude, double period) {
  return [=](Request request, Reply& reply) {
    request.in.update({{"duration", 1}, {"amplitude", amplitude}, {"period", period}});
    reply = model_reply({"dotween.evaluate", request.in}, {});
  };
}

}  // namespace easecheck::test
