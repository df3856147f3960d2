#pragma once

#include <cstddef>

/// What `inspect` refuses. The figures in brackets are the largest among Effekseer's own samples.
namespace easecheck::inspect::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t file_bytes = 32 * mebibyte;      // [1.6 MiB]
inline constexpr std::size_t inflated_bytes = 16 * mebibyte;  // [48 KiB]
inline constexpr std::size_t elements = 1'000'000;            // [29,121]
inline constexpr std::size_t nesting = 256;                   // [37]
inline constexpr std::size_t nodes = 5'000;                   // [313]
inline constexpr std::size_t samples = 200'000;               // [1,536]
inline constexpr std::size_t binaries = 8;                    // [2]

/// Of a number or a flag. An EDIT chunk stores a text once, however often it has to be parsed.
inline constexpr std::size_t value_characters = 200;

/// Fields compared and bytes kept to explain a binary that differs. Past it, one difference is reported.
inline constexpr std::size_t alignment_work = 200'000'000;

}  // namespace easecheck::inspect::limits
