#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/result.h"
#include "tools/cli/command.h"

namespace sokoscope {

/// The words after a command's name. A command declares what it takes, each bound to a variable
/// that holds the default, and then calls `parse`. CLI11 stays behind this, as it is slow to
/// compile.
class Arguments {
 public:
  /// `names` is "--level" or "-o,--output"; `value` is what the help calls the value.
  struct Spec {
    std::string names;
    std::string value;
    std::string help;
  };

  enum class Need : std::uint8_t { Optional, Required };

  Arguments(const Command& command, std::vector<std::string> words);
  ~Arguments();

  void flag(const std::string& names, bool& target, const std::string& help);

  /// `take` gets each value that is given; its error is shown after the option's name.
  void option(const Spec& spec, std::function<Result<>(const std::string&)> take,
              Need need = Need::Optional);

  void text(const Spec& spec, std::string& target, Need need = Need::Optional);
  void choice(const Spec& spec, std::string& target, const std::vector<std::string>& choices);

  /// A finite number above zero.
  void amount(const Spec& spec, double& target);

  void whole_number(const Spec& spec, std::int64_t least, std::int64_t most,
                    std::function<void(std::int64_t)> store);

  /// A whole number, into an integer or an optional one.
  template <typename Target>
  void number(const Spec& spec, Target& target, std::int64_t least,
              std::int64_t most = std::numeric_limits<int>::max()) {
    whole_number(spec, least, most, [&target](std::int64_t value) { target = value; });
  }

  void positional(const std::string& name, std::string& target, const std::string& help, Need need);

  /// One or more.
  void positionals(const std::string& name, std::vector<std::string>& target,
                   const std::string& help, Need need = Need::Required);

  /// The words of another program's command, taken as they are. Those from `--` on may be anything.
  void verbatim(const std::string& name, std::vector<std::string>& target, const std::string& help);

  /// `--format text|json`.
  void json_choice(bool& is_json);

  /// A status where the command is over already: the help was printed, or the usage is wrong.
  std::optional<ExitStatus> parse();

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace sokoscope
