#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"

namespace sokoscope {

/// How to start a program. No shell is involved.
struct Launch {
  std::vector<std::string> command;  ///< the program, looked up in PATH, and its arguments
  std::filesystem::path folder;      ///< to run in; ours if empty
  std::map<std::string, std::string> environment;  ///< set on top of ours; an empty value unsets
};

struct ProcessExit {
  int status = 0;      ///< what it passed to `exit`
  std::string signal;  ///< what ended it instead, as in "Segmentation fault"

  bool is_success() const { return status == 0 && signal.empty(); }
};

struct ProcessOutput {
  std::string out;
  std::string error;
  bool is_end = false;  ///< both streams are closed
};

/// A running program with pipes for its three streams. It and the programs that it started are
/// killed when this ends, or this program does.
class Process {
 public:
  /// Fails, with the cause, where the program cannot be started.
  static Result<std::unique_ptr<Process>> start(const Launch& launch);

  virtual ~Process() = default;

  /// False where the program has closed its input, or has not taken it all within `patience`.
  virtual bool write(std::string_view bytes, std::chrono::milliseconds patience) = 0;
  virtual void close_input() = 0;

  /// Returns as soon as there is any output, with at most 64 KiB of each stream.
  virtual ProcessOutput read(std::chrono::milliseconds patience) = 0;

  /// None if it is still running after `patience`.
  virtual std::optional<ProcessExit> wait(std::chrono::milliseconds patience) = 0;
};

/// Splits at spaces, with quotes and backslashes as a shell takes them; nothing is expanded. On
/// Windows a backslash is part of a path, and so is a single quote inside a word.
Result<std::vector<std::string>> split_command(std::string_view command);

}  // namespace sokoscope
