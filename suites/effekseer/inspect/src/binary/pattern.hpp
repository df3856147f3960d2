// The bytes by which a parameter is known in a binary, and the search for them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "container/container.hpp"
#include "project/project.hpp"
#include "reference/effekseer/writing.hpp"

namespace easecheck::inspect {

/// One field of a block, and the values that agree with what is expected.
struct Slot {
  std::string name;
  effekseer::Storage storage = effekseer::Storage::i32;
  std::size_t offset = 0;  ///< From the start of the block.
  double value = 0;
  double low = 0;
  double high = 0;

  bool fits(std::string_view block) const { return offset + storage_size(storage) <= block.size(); }
  double read(std::string_view block) const { return decode(storage, block.substr(offset)); }
  bool agrees(std::string_view block) const;
};

/// One way to write a block.
struct Form {
  std::vector<Slot> slots;
  std::size_t size = 0;
  bool speeds_alone = false;  ///< Editor 1.60's broken fallback, which has no start and end.

  bool agrees(std::string_view block) const;
};

struct Pattern {
  const effekseer::Site* site = nullptr;
  std::size_t parameter = 0;                         ///< Its position in the caller's list.
  std::string selector;                              ///< The bytes before the block.
  std::vector<Form> forms;                           ///< The reference's comes first.
  const effekseer::KeyedSite* keyed_site = nullptr;  ///< In place of `site`.
};

Form exact_form(std::vector<effekseer::BlockField<double>> fields);

/// The lowest (-1) or highest (+1) number that has the same seven significant digits.
double seven_digit_edge(double number, int side);

/// What the editor that saved a project writes in a binary of `version`, in order.
std::vector<Pattern> patterns_of(const Project& project, int version, const Model& model);

/// The bytes from which a runtime loads `block`, if it multiplies start and end by `magnification`.
Pattern pattern_of_loaded(const effekseer::Block<double>& block, const effekseer::Site& site, int version,
                          double magnification);

struct BinaryMatch {
  std::uint64_t blocks = 0;  ///< Compared, whether they agree or not.
  std::uint64_t fields = 0;
  std::map<std::size_t, std::string> mismatches;  ///< An explanation by the parameter of its pattern.
};

/// Whether a binary holds the blocks that are expected of it.
BinaryMatch compare(std::span<const Pattern> patterns, const Binary& binary, const Model& model);

/// Which editor is taken to have written a binary.
enum class Exporter {
  of_the_file,  ///< The editor that saved it, on any platform.
  modelled,     ///< The model's release, after it has opened the project.
  to_the_bit,   ///< The same, with no other rounding and no defect mended.
};

/// As `compare`, for the keyed parameters of a project.
BinaryMatch compare_keyed(const Project& project, const Binary& binary, Exporter exporter,
                          const Model& model);

}  // namespace easecheck::inspect
