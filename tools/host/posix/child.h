#pragma once

#include <sys/types.h>

#include <array>

#include "tools/host/posix/descriptor.h"
#include "tools/host/process.h"

namespace sokoscope {

/// A started program that leads a session of its own. Between it and us stands a keeper: a small
/// process that adopts whatever the program leaves behind, and kills them all when this ends or we
/// die, by whatever signal.
class Child {
 public:
  /// `streams` become its standard input, output and error. If the first is a terminal, that
  /// becomes its controlling terminal.
  static Result<Child> start(const Launch& launch, std::array<int, 3> streams);

  Child(Child&& other) noexcept;
  Child& operator=(Child&&) = delete;
  ~Child();

  /// All processes of the program descend from it.
  pid_t keeper() const { return keeper_; }

  /// None if it is still running after `patience`.
  std::optional<ProcessExit> wait(std::chrono::milliseconds patience);

 private:
  Child(pid_t keeper, Descriptor line) : keeper_(keeper), line_(std::move(line)) {}

  pid_t keeper_;
  Descriptor line_;  ///< the keeper reports the exit through it, and watches for its end
  std::optional<ProcessExit> exit_;
};

}  // namespace sokoscope
