#pragma once

#include <sys/types.h>

#include <array>

#include "tools/host/process.h"

namespace sokoscope {

/// A started program that leads a session of its own. Its process group is killed when this ends.
class Child {
 public:
  /// `streams` become its standard input, output and error. If the first is a terminal, that
  /// becomes its controlling terminal.
  static Result<Child> start(const Launch& launch, std::array<int, 3> streams);

  Child(Child&& other) noexcept;
  Child& operator=(Child&&) = delete;
  ~Child();

  pid_t id() const { return id_; }

  /// None if it is still running after `patience`.
  std::optional<ProcessExit> wait(std::chrono::milliseconds patience) const;

 private:
  explicit Child(pid_t id) : id_(id) {}

  pid_t id_;
};

}  // namespace sokoscope
