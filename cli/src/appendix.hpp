#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace easecheck {

class AtomicFile;

/// The last part of a report file. It grows with the input, so it waits on disk and not in memory.
class Appendix {
 public:
  void add(std::string_view text);
  void add(const Appendix& other);  ///< With its opening and its closing.

  /// Makes it a member of a JSON object: a list of `first` and of all that was added, whose items each follow
  /// a comma.
  void make_list(std::string_view key, std::string_view first = {});

  /// The opening, all that was added, and the closing.
  void copy_to(AtomicFile& report) const;

  std::string opening;
  std::string closing;

 private:
  void for_each_part(const std::function<void(std::string_view)>& take) const;

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  long skipped_ = 0;  ///< Bytes at its start.
};

struct Appendices {
  Appendix json;  ///< Members of the outer object, each after a comma.
  Appendix html;  ///< Elements of the body.

  /// The page leaves out the folder that holds all of these paths, since it is read on other machines.
  void make_relative_to(const std::vector<std::string>& paths);
  std::string with_relative_paths(std::string markup) const;

 private:
  std::string folder_;
};

}  // namespace easecheck
