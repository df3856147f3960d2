// The parts of the checklist that run code through adapters.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checkout/checkout.hpp"
#include "items/items.hpp"
#include "suites/gate.hpp"

namespace easecheck::gate {

struct BuiltResults {
  struct Entry {
    TargetResult result;
    std::filesystem::path file;
    bool is_runtime = false;
    bool is_editor = false;
  };

  std::vector<Entry> entries;
  bool has_runtime = false;
  bool has_editor = false;
};

BuiltResults run_built(const GateOptions& options, const Model& model);

/// Puts each result under its item, and says which built code is missing. A library that is older than a
/// changed source proves nothing.
void add_built(const BuiltResults& built, const Subject& subject, const GateOptions& options,
               Checklist& checklist);

/// Item 4: finds the shaders that hold the cubic, and runs them. `meanwhile` runs beside them, and has
/// the checklist and the checkout's tokens to itself.
void check_shaders(const Subject& subject, const GateOptions& options, Checklist& checklist,
                   const std::function<void()>& meanwhile);

/// Marks the failures that the options' waivers cover.
void waive(TargetResult& result, const GateOptions& options);

/// Shows the check to the reviewer, if it is waived.
void add_waived(const CheckResult& check, const Place& place, ChecklistItem& item);

/// Adds the first failure of a failed check, after `what`.
void add_failure(const CheckResult& check, const std::string& what, const Place& place, ChecklistItem& item);

/// What a shader's text says, in a form that two revisions can be compared by.
using ShaderCode = std::vector<std::string>;

/// Its tokens and those of its includes. A header's are those of the shader in its strings.
ShaderCode whole_code(const SourceFile& file, const Checkout& checkout);

/// Of HLSL, what a generator keeps: the declarations that `main` reaches, with numbers by their values.
/// Bytecode keeps no names either.
ShaderCode reached_code(const SourceFile& file, const Checkout& checkout, bool with_names);

}  // namespace easecheck::gate
