// Reading a project: the whole of it, one parameter, and single values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "container/container.hpp"
#include "suites/effect.hpp"

namespace easecheck::inspect {

struct Project {
  std::string tool_version;                  ///< Empty in the oldest files.
  std::vector<ActiveParameter> parameters;   ///< In the order of the binary.
  std::vector<std::string_view> unmodelled;  ///< What else in it moves or colours particles.
  bool is_newer = false;                     ///< Whether its editor is newer than any that we know.
  std::map<std::string, Node> nodes;         ///< See `Inspection::nodes`.
  std::vector<ActiveKeys> keyed;             ///< In the order of the binary too.
};

/// Loads a project as editor 1.80 does. Throws a FileError.
Project read_project(const Document& document);

/// The number by which the editor orders a project's ToolVersion, and so chooses its migrations:
/// "1.62e" is 162030, "1.6α5" is 160005 and "1.50β3" is 150013.
///
/// A text that the editor cannot make sense of, such as the real "1.50CTP1", comes before every
/// numbered release. But one that starts with the number of a later release, such as "2.0.0", comes after
/// all.
std::uint32_t tool_version_rank(std::string_view text);

inline constexpr std::uint32_t first_unknown_rank = 181000;

/// Loads one parameter as the editor does: what is absent takes the site's default, bounds are limited, and a
/// reference to any but the project's first `equations` is dropped. The bounds are left in the file's order.
effekseer::Parameter read_parameter(Element element, const effekseer::Site& site, std::size_t equations);

/// Loads an F-curve, a gradient or a four-point cutoff. In a project that `predates_timelines`, F-curves
/// count frames and are sampled every 5.
effekseer::KeyedParameter read_keyed(Element element, const effekseer::KeyedSite& site,
                                     bool predates_timelines);

/// Exchanges each minimum that lies above its maximum with it, and says whether there was one.
bool order_bounds(effekseer::Parameter& parameter);

// The values in elements. Each function takes what an absent element stands for. The editor silently loads
// text that it cannot parse as zero or as the default. That is never what the author meant, so here it is a
// FileError.
std::int32_t integer_in(Element element, std::int32_t absent);
float float_in(Element element, float absent);
bool flag_in(Element element, bool absent);

}  // namespace easecheck::inspect
