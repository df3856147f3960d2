#pragma once

#include <memory>

#include "adapters/adapter.hpp"
#include "adapters/settings.hpp"

namespace easecheck {

/// Starts a program that speaks the protocol, and restarts it after a crash. Throws an Error, with the
/// program's standard error, if it does not answer `hello`; an {"error": text} reply to that is shown as it
/// is.
std::unique_ptr<Adapter> open_process(const Command& command, const AdapterSettings& settings);

}  // namespace easecheck
