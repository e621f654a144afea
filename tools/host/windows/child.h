#pragma once

#include <array>
#include <variant>

#include "tools/host/process.h"
#include "tools/host/windows/api.h"

namespace sokoscope {

/// A started program in a job object, through which the system kills it and all that it started
/// when this ends, or we do.
class ChildJob {
 public:
  /// Its standard input, output and error, or else a pseudo-console.
  using Connection = std::variant<std::array<HANDLE, 3>, HPCON>;

  static Result<ChildJob> start(const Launch& launch, Connection connection);

  ChildJob(ChildJob&&) noexcept = default;
  ChildJob& operator=(ChildJob&&) = delete;
  /// Waits until they have let go of their files.
  ~ChildJob();

  /// None if it is still running after `patience`.
  std::optional<ProcessExit> wait(std::chrono::milliseconds patience) const;

  /// Of all its processes, in steps of the system's clock tick.
  std::chrono::nanoseconds processor_time() const;

 private:
  ChildJob(Handle job, Handle process) : job_(std::move(job)), process_(std::move(process)) {}

  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts() const;

  Handle job_;
  Handle process_;
};

}  // namespace sokoscope
