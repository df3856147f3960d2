// One interface for "an implementation", however it is reached.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "reference/model.hpp"
#include "vectors/case.hpp"

namespace easecheck {

/// What an adapter says of itself.
struct Hello {
  std::string name;
  std::set<std::string> ops;
  std::map<std::string, std::set<std::string>> extras;  ///< By op: its optional inputs, or script features.
  Arithmetic arithmetic = Arithmetic::ieee;
  std::vector<std::string> notes;  ///< Shown in the report.
  std::uint32_t bulk = 0;  ///< How many copies of it a sweep may run. 0 if it lacks the bulk transport.
  std::vector<std::string> unmatched;  ///< The names of its functions that were not taken for a curve.
  bool single_curve = false;           ///< The user named one function, so it is no table.
};

class Field;

Request hello_request();

/// Throws an Error that names the field.
Hello hello_from(const Field& out);
Json to_json(const Hello& hello);

/// Whether a target announces the op, and every optional input or script feature that the request uses.
bool supports(const Hello& hello, const Request& request);

class Adapter {
 public:
  virtual ~Adapter() = default;

  virtual const Hello& hello() const = 0;

  /// One reply for each request, in order. A crash of the implementation is a reply, not an exception.
  virtual std::vector<Reply> ask(std::span<const Request> requests) = 0;

  /// Ends the implementation, which may not be asked again. Returns how it ended if that was with an error.
  virtual std::string finish() { return {}; }
};

}  // namespace easecheck
