#include "tools/app/documents/run_reader.h"

#include <fmt/core.h>

#include "core/text/strings.h"
#include "tools/app/solve/budget.h"
#include "tools/host/files.h"
#include "tools/host/paths.h"
#include "tools/host/process.h"

namespace sokoscope {

Result<std::string> output_of(const Launch& launch, std::string_view name, double seconds) {
  constexpr std::size_t kMostErrorBytes = 400;
  constexpr std::chrono::milliseconds kPatience(20);
  std::string errors;
  const auto failure = [&](const std::string& what) {
    const std::string said = replaced(trimmed(errors), "\n", " | ");
    return Error{fmt::format("{} {}{}{}", name, what, said.empty() ? "" : ": ", said)};
  };
  Result<std::unique_ptr<Process>> started = Process::start(launch);
  if (!started) return failure("failed: " + started.error().message);
  Process& reader = **started;
  reader.close_input();

  std::string printed;
  std::optional<ProcessExit> exit;
  for (const Stopwatch watch;;) {
    const ProcessOutput output = reader.read(kPatience);
    if (printed.append(output.out).size() > kMaxFileBytes) return file_too_large();
    errors += output.error;
    errors.erase(0, errors.size() - std::min(errors.size(), kMostErrorBytes));
    if (exit && output.out.empty() && output.error.empty()) break;
    if (watch.seconds() > seconds) return failure(fmt::format("did not end within {} s", seconds));
    exit = reader.wait(output.is_end ? kPatience : std::chrono::milliseconds());
  }
  if (exit->is_success()) return printed;
  return failure(exit->signal.empty() ? fmt::format("exited with status {}", exit->status)
                                      : fmt::format("was ended ({})", exit->signal));
}

Result<std::string> run_reader(std::vector<std::string> command, const std::filesystem::path& file,
                               double seconds) {
  if (file == "-")
    return in_file({"a reader program needs a file, and cannot be given standard input"}, file);
  if (!path_exists(file)) return read_bytes(file);
  // A name that starts with a dash would be taken for an option.
  command.push_back((file.string().starts_with('-') ? "." / file : file).string());
  Result<std::string> printed = output_of({command}, "the reader " + command[0], seconds);
  if (!printed) return in_file(printed.error(), file);
  return printed;
}

}  // namespace sokoscope
