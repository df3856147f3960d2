#pragma once

namespace easecheck {

/// While one exists, the first interrupt is only noted, so that long work can stop and say what it covered.
/// A second one ends the program as usual.
class DeferredInterrupt {
 public:
  DeferredInterrupt();
  ~DeferredInterrupt();
  DeferredInterrupt(const DeferredInterrupt&) = delete;
  DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;

  static bool requested();
};

}  // namespace easecheck
