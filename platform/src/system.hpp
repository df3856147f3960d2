// What the rest of this layer needs of the system. posix/ has it for the native program, and node/ for the
// one that runs as WebAssembly in Node.js.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

namespace easecheck {

std::filesystem::path current_directory();

/// The absolute path of a file that exists, without links.
std::optional<std::filesystem::path> without_links(const std::filesystem::path& path);

int process_id();

/// Whether a descriptor of a standard stream is a terminal's.
bool is_terminal_descriptor(int descriptor);

/// A file for writing that has no name in its folder yet. Null where the system has no such files.
std::FILE* open_unnamed(const std::filesystem::path& folder);

/// Gives it a name in that folder. False, with errno set, if that fails.
bool give_name(std::FILE* unnamed, const std::filesystem::path& path);

/// A half-written file must not outlive the program when a signal ends it. The text must stay where it is
/// until it is forgotten.
void remove_on_interrupt(const char* path);
void forget_on_interrupt(const char* path);

}  // namespace easecheck
