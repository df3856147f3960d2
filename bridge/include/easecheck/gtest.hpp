// One GoogleTest test for each check of an implementation. C++17.
//
//   EASECHECK_TEST_SUITE(Curves, easecheck::Port("mine").dotween_curve([](int ease, float t) { ... }));
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <exception>
#include <optional>

#include "easecheck/checks.hpp"

namespace easecheck::gtest {

class Suite {
 public:
  Suite(const char* name, Subject (*open)()) : name_(name), open_(open) {}

  std::vector<std::string> names() const {
    try {
      return names_of_tests(open_(), name_);
    } catch (const std::exception&) {
      return {whole_run};  // That test meets the same error, and fails with it.
    }
  }

  void add(const std::string& check, const testing::TestInfo* test) { tests_.emplace_back(check, test); }

  /// The first test makes the checks of all that the filter selects.
  Outcome outcome(const std::string& check) {
    if (!outcomes_) {
      std::vector<std::string> all;
      std::vector<std::string> selected;
      for (const auto& [name, test] : tests_) {
        all.push_back(name);
        if (test->should_run()) selected.push_back(name);
      }
      outcomes_ = make_checks(open_(), name_, selected, all);
    }
    return outcomes_->at(check);
  }

 private:
  std::string name_;
  Subject (*open_)();
  std::vector<std::pair<std::string, const testing::TestInfo*>> tests_;
  std::optional<std::map<std::string, Outcome>> outcomes_;
};

class CheckTest : public testing::Test {
 public:
  CheckTest(std::shared_ptr<Suite> suite, std::string check)
      : suite_(std::move(suite)), check_(std::move(check)) {}

  void TestBody() override {
    const auto [kind, text] = suite_->outcome(check_);
    if (kind == Outcome::Kind::skipped) GTEST_SKIP() << text;
    if (kind == Outcome::Kind::passed) std::cout << text;
    if (kind != Outcome::Kind::failed) return;
    const testing::TestInfo* test = testing::UnitTest::GetInstance()->current_test_info();
    ADD_FAILURE_AT(test->file(), test->line()) << text;
  }

 private:
  std::shared_ptr<Suite> suite_;
  std::string check_;
};

/// Returns an empty list of parameters: see the macro.
inline std::vector<int> register_suite(const char* name, const char* file, int line, Subject (*open)()) {
  const auto suite = std::make_shared<Suite>(name, open);
  for (const std::string& check : suite->names()) {
    std::string test = check;
    std::replace(test.begin(), test.end(), '-',
                 '_');  // In a filter, a dash starts the patterns to leave out.
    suite->add(check, testing::RegisterTest(name, test.c_str(), nullptr, nullptr, file, line,
                                            [suite, check] { return new CheckTest(suite, check); }));
  }
  return {};
}

}  // namespace easecheck::gtest

/// Takes the name of the suite, then a Port or an Adapter, then optionally Options.
///
/// The model's tables are not ready before main, and main is the user's. GoogleTest evaluates the parameters
/// of a suite in InitGoogleTest, so an empty suite lends us that moment to register the tests.
#define EASECHECK_TEST_SUITE(name, ...)                                                              \
  static std::vector<int> easecheck_register_##name() {                                              \
    return ::easecheck::gtest::register_suite(#name, __FILE__, __LINE__,                             \
                                              [] { return ::easecheck::Subject(__VA_ARGS__); });     \
  }                                                                                                  \
  class Easecheck##name : public ::testing::TestWithParam<int> {};                                   \
  TEST_P(Easecheck##name, Registers) {}                                                              \
  INSTANTIATE_TEST_SUITE_P(Once, Easecheck##name, ::testing::ValuesIn(easecheck_register_##name())); \
  GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Easecheck##name)
