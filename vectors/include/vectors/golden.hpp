// The golden vectors: every aimed case with the model's answers. docs/vectors.md describes the files.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "vectors/case.hpp"
#include "vectors/op.hpp"

namespace easecheck {

inline constexpr int golden_format = 1;

/// The lines of each file, by the file's name.
using VectorSet = std::map<std::string, std::vector<Json>>;

/// All the model's answers to one input: `out`, `bits`, `exact`, `accept`, and `fixed` and `damaged` if they
/// apply.
Json golden_answers(const Op& op, const Json& in, const Model& model);

/// For every release. Only the model's extension counts.
VectorSet generate_vectors(const Model& model);

Json manifest_of(const VectorSet& vectors);

/// No file changes until all are written.
void write_vectors(const VectorSet& vectors, const std::filesystem::path& folder);

struct StoredVectors {
  Json manifest;
  VectorSet vectors;  ///< Of the files that the manifest lists and that exist.
};

StoredVectors read_vectors(const std::filesystem::path& folder);

/// One sentence for each check whose vectors differ: what moved, and by how much.
std::vector<std::string> describe_changes(const VectorSet& before, const VectorSet& after);

}  // namespace easecheck
