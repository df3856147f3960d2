#pragma once

#include <unistd.h>

#include <string>

#include "platform/files.hpp"
#include "support/support.hpp"

namespace easecheck::test {

inline bool has_browser() { return find_program("chromium").has_value(); }

/// The body of a page once its script has run. `fragment` is empty or starts with "#".
inline std::string page_in_browser(const std::string& file, const std::string& fragment = "") {
  const Scratch scratch;
  Command browser{{"chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                   "--disable-background-networking", "--disable-component-update", "--disable-sync",
                   "--user-data-dir=" + (scratch.path() / "profile").string(), "--dump-dom",
                   "file://" + file + fragment}};
  browser.environment["LC_ALL"] = "C.UTF-8";                           // The path is not ASCII.
  if (geteuid() == 0) browser.arguments.emplace_back("--no-sandbox");  // It will not start as root otherwise.
  const std::string page = run_command(browser, Seconds(120)).output;
  return page.substr(page.find("<body>"));
}

}  // namespace easecheck::test
