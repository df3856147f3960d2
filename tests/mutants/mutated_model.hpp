// The library that holds the model with every fault in it.
#pragma once

#include <string>
#include <vector>

#include "mutants/schemata/trace.hpp"
#include "reference/model.hpp"
#include "vectors/case.hpp"

namespace easecheck::mutation {

/// Each as "FILE DECLARATION: code [old => new] code". Its position is its number.
const std::vector<std::string>& mutant_names();

/// Only one may exist at a time. The library is loaded anew, so that its constants and tables get the fault.
class MutatedModel {
 public:
  /// With no mutant, it is the model itself.
  explicit MutatedModel(int mutant = -1);
  ~MutatedModel();
  MutatedModel(const MutatedModel&) = delete;
  MutatedModel& operator=(const MutatedModel&) = delete;

  /// `fixed` says that every known defect is fixed. An exception is a refusal, as in any adapter.
  Reply reply(const Request& request, Release release, bool fixed) const;

  /// What happened at the place of each mutant since the last call, or since loading.
  std::vector<Contact> take_contacts();

 private:
  std::vector<Contact> contacts_;
  void* library_;
  void (*reply_)(const Request&, Release, bool, Reply&);
};

}  // namespace easecheck::mutation
