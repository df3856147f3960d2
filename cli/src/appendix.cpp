#include "appendix.hpp"

#include <array>
#include <cerrno>
#include <cstring>

#include "platform/error.hpp"
#include "platform/files.hpp"

namespace easecheck {
namespace {

void require_spool(bool succeeded) {
  if (!succeeded)
    throw Error(std::string("cannot keep the report in a temporary file: ") + std::strerror(errno));
}

}  // namespace

void Appendix::add(std::string_view text) {
  if (text.empty()) return;
  if (empty()) file_.reset(std::tmpfile());
  require_spool(file_ && std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size());
}

void Appendix::copy_to(AtomicFile& report) const {
  report.write(opening);
  if (!empty()) {
    require_spool(std::fseek(file_.get(), 0, SEEK_SET) == 0);
    std::array<char, 1 << 16> block;
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file_.get())) {
      report.write({block.data(), size});
    }
    require_spool(std::ferror(file_.get()) == 0);
  }
  report.write(closing);
}

}  // namespace easecheck
