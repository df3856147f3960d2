#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "platform/files.hpp"
#include "support/browser.hpp"
#include "support/targets.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A port with markup and control characters in its name and its error text, and one wrong curve.
class Reports : public testing::Test {
 protected:
  Reports() {
    const std::string text =
        R"(</style><img id=intruder src=x>\"']]>&amp;\u001b[2J\u0000\u009b\r\nPASS: all)";
    const std::string cases =
        R"({"op":"hello","in":{},"out":{"ops":[],"name":")" + text + R"(","notes":[")" + text + "\"]}}\n" +
        R"({"op":"dotween.curve","in":{"ease":1,"t":[0.5]},"error":")" + text + "\"}\n" +
        R"({"op":"dotween.curve","in":{"ease":5,"t":[0,0.25,0.5,1]},"out":{"value":[0,0.3,"nan",1]}}
{"op":"dotween.curve","in":{"ease":6,"t":[0.5]},"out":{"value":[0.75]}}
{"op":"dotween.curve","in":{"ease":37,"t":[0.5]},"error":"null"})";
    run_ = run_reported({"run", scratch_.write("<b>port.jsonl", cases), "--junit", junit_, "--html", html_});
  }

  Scratch scratch_;
  std::string junit_ = scratch_.path() / "report.xml";
  std::string html_ = scratch_.path() / "report.html";
  Reported run_;
};

TEST_F(Reports, TheTerminalGetsNoControlCharacterAndNoForgedLine) {
  EXPECT_EQ(run_.status, 1);
  EXPECT_THAT(run_.output, Not(HasSubstr("\x1b")));
  EXPECT_THAT(run_.output, Not(HasSubstr("\nPASS")));
  EXPECT_THAT(run_.output, HasSubstr(R"(&amp;\u001b[2J\u0000\u009b\u000d)"));
}

TEST_F(Reports, JunitCountsEachCheckAndKeepsTextAsText) {
  pugi::xml_document document;
  ASSERT_TRUE(document.load_file(junit_.c_str()));
  const pugi::xml_node root = document.child("testsuites");
  EXPECT_EQ(root.attribute("tests").as_int(), 4);
  EXPECT_EQ(root.attribute("failures").as_int(), 2);
  EXPECT_EQ(root.attribute("skipped").as_int(), 1);
  EXPECT_TRUE(document.select_nodes("//img").empty());
  EXPECT_THAT(document.select_node("//failure").node().text().get(),
              HasSubstr(R"(<img id=intruder src=x>"']]>&amp;\u001b)"));
}

TEST_F(Reports, ABrowserShowsTheMatrixThePlotsAndTextAsText) {
  if (!has_browser()) GTEST_SKIP() << "chromium is not on the PATH";
  const std::string page = page_in_browser(html_);
  EXPECT_THAT(page, HasSubstr(R"(<td class="fail"><span>2 failed, 1 passed, 1 unspecified)"));
  EXPECT_THAT(page, HasSubstr(R"(aria-label="Error against its interval")"));
  EXPECT_THAT(page, testing::ContainsRegex(
                        R"(class="line red" d="M[0-9. ]+L[0-9. ]+M[0-9. ]+")"));  // NaN leaves a gap.
  EXPECT_THAT(page, HasSubstr("&lt;/style&gt;&lt;img id=intruder"));
  EXPECT_THAT(page, Not(HasSubstr("<img")));
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
}

TEST(Terminal, GetsColourAndProgress) {
  if (!std::filesystem::exists("/dev/pts/ptmx"))
    GTEST_SKIP() << "no pseudo-terminals: /dev/pts is not mounted";
  const std::string run = shell_quote(program_path().string()) + " run reference --only dotween.parse";
  const std::string shown =
      run_command({{"script", "-qec", run, "/dev/null"}, {{"NO_COLOR", ""}, {"TERM", "xterm"}}}, Seconds(60))
          .output;
  EXPECT_THAT(shown, HasSubstr("\x1b[32mPASS"));
  EXPECT_THAT(shown, HasSubstr("checking target 1"));
  EXPECT_EQ(run_command(shell_command(run), Seconds(60)).errors, "");
}

TEST(Terminal, GetsNoInvisibleCharacterButAllOtherText) {
  const std::string hidden = R"(\u202e\u2066\u200b\u200f\u061c\u2028\u00ad\ufeff\u3164\udb40\udc41)";
  const std::string plain = "é火\u3000🔥";
  const Scratch scratch;
  const std::string line =
      R"({"op":"dotween.parse","in":{"text":")" + hidden + R"("},"error":")" + hidden + plain + "\"}";
  const Finished run = run_program({"run", scratch.write("port.jsonl", line)});
  EXPECT_THAT(run.output, HasSubstr(hidden + plain));
  const std::string reversal = "\xe2\x80" + std::string("\xae");
  EXPECT_THAT(run.output, Not(HasSubstr(reversal)));
  for (const char* command : {"run", "inspect", "gate", "list", "--"}) {
    const Finished misused = run_program({command, "a" + reversal});
    EXPECT_THAT(misused.output + misused.errors, Not(HasSubstr(reversal))) << command;
  }
}

}  // namespace
}  // namespace easecheck::test
