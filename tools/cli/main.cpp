#include <fmt/core.h>

#include <exception>
#include <new>

#include "core/text/strings.h"
#include "tools/app/logging.h"
#include "tools/cli/console.h"
#include "tools/cli/parsing/arguments.h"
#include "tools/cli/version.h"
#include "tools/host/program.h"

namespace sokoscope {
namespace {

std::string overview() {
  std::string text =
      "Sokoscope: a toolkit for people who make Sokoban levels and games.\n\n"
      "Usage: sokoscope COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : all_commands()) {
    text += fmt::format("  {:<10}{}\n", command.name, command.summary);
  }
  return text +
         "\nEach command has --help with an example; --version prints the version.\n"
         "Exit status: 0 all is well, 1 the input fails, 2 it could not be judged.\n";
}

ExitStatus dispatch(std::vector<std::string> words) {
  if (words.size() > 1 && words[0] == "help") words = {words[1], "--help"};
  if (words.empty()) {
    print_aside(overview());
    return ExitStatus::Refused;
  }
  const std::string name = words[0];
  if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
    print(name == "--version" ? fmt::format("sokoscope {}\n", program_version()) : overview());
    return ExitStatus::Passed;
  }
  std::vector<std::string_view> names;
  for (const Command& command : all_commands()) {
    names.push_back(command.name);
    if (command.name != name) continue;
    Arguments arguments(command, {words.begin() + 1, words.end()});
    return command.run(arguments);
  }
  const std::string_view nearest = nearest_name(name, names);
  return refuse({fmt::format("there is no command \"{}\"; {}", name,
                             nearest.empty() ? "`sokoscope --help` lists them"
                                             : fmt::format("did you mean {}?", nearest))});
}

ExitStatus run_program(std::vector<std::string> words) {
  survive_file_size_limit();
  try {
    start_logging({});
    const ExitStatus status = dispatch(std::move(words));
    return flush_output() ? status : refuse({"cannot write to standard output"});
  } catch (const std::bad_alloc&) {
    return refuse({"the system ran out of memory"});
  } catch (const std::exception& failure) {
    return refuse({fmt::format("internal error: {}", failure.what())});
  }
}

}  // namespace
}  // namespace sokoscope

int main(int argc, char** argv) {
  return static_cast<int>(sokoscope::run_program(
      sokoscope::start_program(sokoscope::ProgramKind::Console, argc, argv)));
}
