#include "appendix.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <optional>

#include "platform/error.hpp"
#include "platform/files.hpp"
#include "reports/markup.hpp"

namespace easecheck {
namespace {

void require_spool(bool succeeded) {
  if (!succeeded)
    throw Error(std::string("cannot keep the report in a temporary file: ") + std::strerror(errno));
}

}  // namespace

void Appendix::add(std::string_view text) {
  if (text.empty()) return;
  if (!file_) file_.reset(nameless_file());
  require_spool(file_ && std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size());
}

void Appendix::make_list(std::string_view key, std::string_view first) {
  skipped_ = first.empty() ? 1 : 0;  // The very first item follows no comma.
  opening = fmt::format(",\n  \"{}\": [{}", key, first.substr(1 - skipped_));
  closing = "\n  ]";
}

void Appendix::add(const Appendix& other) {
  other.for_each_part([&](std::string_view part) { add(part); });
}

void Appendix::copy_to(AtomicFile& report) const {
  for_each_part([&](std::string_view part) { report.write(part); });
}

void Appendix::for_each_part(const std::function<void(std::string_view)>& take) const {
  take(opening);
  if (file_) {
    require_spool(std::fseek(file_.get(), skipped_, SEEK_SET) == 0);
    std::array<char, 1 << 16> block;
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file_.get())) {
      take({block.data(), size});
    }
    require_spool(std::ferror(file_.get()) == 0);
  }
  take(closing);
}

void Appendices::make_relative_to(const std::vector<std::string>& paths) {
  std::optional<std::string> common;
  for (const std::string& path : paths) {
    if (!is_rooted(path)) continue;
    const std::string name = path.substr(0, path.find_last_not_of('/'));
    if (!common) common = name;
    common->resize(std::ranges::mismatch(*common, name).in1 - common->begin());
    common->resize(common->rfind('/') + 1);
  }
  if (!common || common->size() < 2) return;
  pugi::xml_document text;
  text.text() = printable(*common).c_str();
  folder_ = html::markup_of(text);
}

std::string Appendices::with_relative_paths(std::string markup) const {
  if (folder_.empty()) return markup;
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = markup.find(folder_); at != std::string::npos; at = markup.find(folder_, at + 1)) {
    if (at == 0 || (markup[at - 1] != '>' && markup[at - 1] != ' ') || at < copied)
      continue;  // No path starts here.
    result.append(markup, copied, at - copied);
    copied = at + folder_.size();
  }
  return result.append(markup, copied);
}

}  // namespace easecheck
