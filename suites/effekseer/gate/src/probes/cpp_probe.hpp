#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/probe.hpp"
#include "checkout/checkout.hpp"

namespace easecheck::gate {

/// Writes the part of a C++ probe that depends on the checkout, and builds it.
class CppProbe {
 public:
  explicit CppProbe(const Checkout& checkout);

  /// Includes the file of a token, and gives the token's whole name.
  std::string include(const SourceFile& file, const Token& name);

  // These define `member_NAME` and `scoped_NAME` for upstream's names, as adapters/probe/host/probe.hpp
  // describes.
  void use_member(std::string_view name);
  void use_scoped(std::string_view name, std::string_view prefix);

  /// `statements` answer the request of this name.
  void answer(const std::string& request, const std::string& statements);

  /// Code that stands before `main`.
  void declare(const std::string& code) { declarations_ += code; }

  /// That of the files included so far. Throws `Unreadable` if they cannot be preprocessed.
  const CppProbeBuilder& builder();

  /// `header` is the part in adapters/probe/host. The source files that define what the linker misses are
  /// taken in too. Throws `Unreadable`, with the compiler's place and words.
  Command build(std::string_view header);

 private:
  bool include_definitions(const std::string& linker_output);
  [[noreturn]] void refuse(const std::string& output) const;

  const Checkout& checkout_;
  std::vector<std::string> files_;
  std::set<std::string> names_;
  std::string accessors_;
  std::string declarations_;
  std::string answers_;
  std::optional<CppProbeBuilder> builder_;
};

/// Throws `Unreadable` at the first of a compiler's errors that lies in the checkout.
[[noreturn]] void throw_compile_error(const std::string& output, const Checkout& checkout,
                                      const std::string& what, const std::string& advice = {});

}  // namespace easecheck::gate
