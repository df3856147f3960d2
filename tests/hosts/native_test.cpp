#include "hosts_support.hpp"
#include "platform/files.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

std::unique_ptr<Adapter> open_built(const char* name) { return open_native(program_directory() / name, {}); }

TEST(Native, TheHelperPassesEachInputToItsArgument) {
  const auto port = open_built("echo_port.so");
  EXPECT_EQ(port->hello().name, "echo");
  EXPECT_EQ(port->hello().ops.size(), 7U);
  EXPECT_EQ(ask(*port, "dotween.curve", R"({"ease":6,"t":[0.5,"inf"]})"),
            answered(R"({"value":[6.5,"inf"]})"));
  EXPECT_EQ(ask(*port, "dotween.evaluate", R"({"ease":1,"t":[2],"duration":3,"amplitude":4,"period":5})"),
            answered(R"({"value":[12345]})"));
  EXPECT_EQ(ask(*port, "dotween.tween", R"({"ease":5,"t":[4],"duration":3,"loops":2,"loop_type":"yoyo"})"),
            answered(R"({"value":[54321]})"));
  EXPECT_EQ(ask(*port, "effekseer.curve", R"({"type":1,"t":[2],"coefficients":[3,4,5]})"),
            answered(R"({"value":[12345]})"));
  EXPECT_EQ(ask(*port, "effekseer.speed", R"({"start":-30,"end":20})"),
            answered(R"({"coefficients":[-30,20,1]})"));
}

TEST(Native, TextKeepsItsNullsAndFallsBackToLinear) {
  const auto port = open_built("echo_port.so");
  EXPECT_EQ(ask(*port, "dotween.parse", R"({"text":"a\u0000b"})"), answered(R"({"ease":3,"parsed":true})"));
  EXPECT_EQ(ask(*port, "dotween.parse", R"({"text":""})"), answered(R"({"ease":1,"parsed":false})"));
  EXPECT_EQ(ask(*port, "dotween.named_curve", R"({"text":"ab","t":[0.5]})"), answered(R"({"value":[2.5]})"));
}

TEST(Native, AnExceptionIsARefusal) {
  EXPECT_EQ(ask(*open_built("echo_port.so"), "dotween.curve", R"({"ease":37,"t":[0]})").at("error"),
            "no custom function");
}

TEST(Native, HalfACurveIsARefusal) {
  const auto port = open_built("echo_port.so");
  EXPECT_EQ(ask(*port, "dotween.curve", R"({"ease":36,"t":[0.75,1]})"), unsupported());
  EXPECT_THAT(ask(*port, "dotween.curve", R"({"ease":36,"t":[0.75,0]})").value("error", ""),
              HasSubstr("no value at t = 0.75"));
}

TEST(Native, ACrashAndAnUnwrittenValueShow) {
  const auto port = open_built("unruly_port.so");
  EXPECT_THAT(ask(*port, "dotween.curve", R"({"ease":2,"t":[0]})").value("broken", ""),
              HasSubstr("signal 6"));
  EXPECT_EQ(ask(*port, "dotween.curve", R"({"ease":3,"t":[0]})"), answered(R"({"value":["nan"]})"));
  EXPECT_EQ(ask(*port, "dotween.curve", R"({"ease":4,"t":[0]})"), unsupported());
  EXPECT_EQ(ask(*port, "dotween.parse", R"({"text":""})"), unsupported());
}

TEST(Native, WhatIsNoPortIsRefused) {
  const Scratch scratch;
  EXPECT_THAT(refusal([] { open_built("gone.so"); }), HasSubstr("gone.so: No such file"));
  EXPECT_THAT(refusal([&] { open_native(scratch.write("text.so", "text"), {}); }), HasSubstr("cannot load"));

  const auto library = scratch.path() / "empty.so";
  const Command compile{
      {"cc", "-shared", scratch.write("empty.c", "int x;").string(), "-o", library.string()}};
  ASSERT_EQ(run_command(compile, Seconds(60)).status, 0);
  EXPECT_THAT(refusal([&] { open_native(library, {}); }), HasSubstr("does not export easecheck_entry"));
}

}  // namespace
}  // namespace easecheck::test
