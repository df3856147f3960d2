#pragma once

#include <string>
#include <vector>

namespace easecheck {

/// Throws an Error if `option` would write over a file that one of the command's `others` names: alone, in a
/// target such as node:FILE#EXPORT, or as a word of a command.
void refuse_overwriting(const std::string& option, const std::string& output,
                        const std::vector<std::string>& others);

}  // namespace easecheck
