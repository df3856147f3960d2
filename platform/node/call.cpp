#include "call.hpp"

#include <cstddef>
#include <cstdlib>

#include "platform/error.hpp"

// From packaging/npm/core/imports.js.
extern "C" {
void node_add_argument(const char* bytes, std::size_t size);
int node_call(const char* method);  ///< The number of results, or -1 if the only one is an error's message.
std::size_t node_result_size(int index);
void node_copy_result(int index, char* bytes);
}

namespace easecheck {

std::vector<std::string> call_node(const char* method, const std::vector<std::string_view>& arguments) {
  for (const std::string_view argument : arguments) node_add_argument(argument.data(), argument.size());
  const int count = node_call(method);
  std::vector<std::string> results(std::abs(count));
  for (int i = 0; i < std::abs(count); ++i) {
    results[i].resize(node_result_size(i));
    node_copy_result(i, results[i].data());
  }
  if (count < 0) throw Error(results[0]);
  return results;
}

}  // namespace easecheck
