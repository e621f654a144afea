#include "tools/cli/parsing/arguments.h"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <cmath>

#include "core/text/strings.h"
#include "tools/app/logging.h"
#include "tools/cli/advice.h"
#include "tools/cli/console.h"
#include "tools/host/files.h"

namespace sokoscope {
namespace {

template <typename Number>
bool read_number(std::string_view text, Number& number) {
  const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
  return read.ec == std::errc() && read.ptr == text.data() + text.size();
}

/// CLI11 takes a word in brackets for a list, and `++` and `%%` for separators. So such a word is
/// handed to it with a NUL behind, which no real argument can hold.
std::string shielded(std::string word) {
  if ((word.starts_with('[') && word.ends_with(']')) || word == "++" || word == "%%") word += '\0';
  return word;
}

std::string unshielded(const std::string& word) { return word.substr(0, word.find('\0')); }

Result<> check_choice(const std::string& value, const std::vector<std::string>& choices) {
  if (std::ranges::count(choices, value) > 0) return {};
  return Error{fmt::format("\"{}\" is not one of {}", value, CLI::detail::join(choices, ", "))};
}

}  // namespace

struct Arguments::Parser {
  /// An option that is not known, with the nearest that is.
  std::optional<std::string> unknown_option() const {
    std::vector<std::string_view> names;
    for (const CLI::Option* option : app.get_options()) {
      names.insert(names.end(), option->get_lnames().begin(), option->get_lnames().end());
    }
    for (const std::string_view word : words) {
      if (word == "--") break;
      if (!word.starts_with("--")) continue;
      const std::string_view name = word.substr(2, word.find('=') - 2);
      if (std::ranges::count(names, name) > 0) continue;
      const std::string_view nearest = nearest_name(name, names);
      return fmt::format("there is no option --{}{}", name,
                         nearest.empty() ? "" : fmt::format("; did you mean --{}?", nearest));
    }
    return std::nullopt;
  }

  CLI::App app;
  std::vector<std::string> words;
};

Arguments::Arguments(const Command& command, std::vector<std::string> words)
    : parser_(std::make_unique<Parser>()) {
  parser_->words = std::move(words);
  CLI::App& app = parser_->app;
  app.name(fmt::format("sokoscope {}", command.name));
  app.description(fmt::format("{}.\n", command.summary));
  app.footer(fmt::format("Example:\n  {}", command.example));
  app.allow_windows_style_options(false);  // `/levels` is a path
  app.set_help_flag("-h,--help", "Print this help");
  app.get_formatter()->column_width(28);
  app.get_formatter()->label("REQUIRED", "");
  app.get_formatter()->label("Positionals", "Arguments");
}

Arguments::~Arguments() = default;

void Arguments::flag(const std::string& names, bool& target, const std::string& help) {
  parser_->app.add_flag(names, target, help);
}

void Arguments::option(const Spec& spec, std::function<Result<>(const std::string&)> take,
                       Need need) {
  const std::string name = spec.names.substr(spec.names.find(',') + 1);
  const auto take_all = [name, take = std::move(take)](const CLI::results_t& values) {
    for (const std::string& value : values) {
      const Result<> taken = take(unshielded(value));
      if (!taken) throw CLI::ValidationError(name, with_advice(taken.error()).message);
    }
    return true;
  };
  parser_->app.add_option(spec.names, CLI::callback_t(take_all), spec.help)
      ->type_name(spec.value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->required(need == Need::Required);
}

void Arguments::text(const Spec& spec, std::string& target, Need need) {
  option(
      spec,
      [&target](const std::string& value) {
        target = value;
        return Result<>();
      },
      need);
}

void Arguments::choice(const Spec& spec, std::string& target,
                       const std::vector<std::string>& choices) {
  option(spec, [&target, choices](const std::string& value) {
    target = value;
    return check_choice(value, choices);
  });
}

void Arguments::amount(const Spec& spec, double& target) {
  option(spec, [&target](const std::string& value) -> Result<> {
    if (read_number(value, target) && std::isfinite(target) && target > 0) return {};
    return Error{fmt::format("\"{}\" is not a number above 0", value)};
  });
}

void Arguments::whole_number(const Spec& spec, std::int64_t least, std::int64_t most,
                             std::function<void(std::int64_t)> store) {
  option(spec, [least, most, store = std::move(store)](const std::string& value) -> Result<> {
    std::int64_t number = 0;
    if (!read_number(value, number) || number < least || number > most) {
      const bool names_most = number > most || most < std::numeric_limits<int>::max();
      return Error{fmt::format("\"{}\" is not a whole number from {}{}", value, least,
                               names_most ? fmt::format(" to {}", most) : "")};
    }
    store(number);
    return {};
  });
}

void Arguments::positional(const std::string& name, std::string& target, const std::string& help,
                           Need need) {
  const auto take = [&target, name](const CLI::results_t& values) {
    const std::vector<std::string> paths = expand_wildcards(unshielded(values[0]));
    if (paths.size() > 1) {
      throw CLI::ValidationError(
          name, fmt::format("{} matches {} files, but the command takes only one", values[0],
                            paths.size()));
    }
    target = paths[0];
    return true;
  };
  parser_->app.add_option(name, CLI::callback_t(take), help)->required(need == Need::Required);
}

void Arguments::positionals(const std::string& name, std::vector<std::string>& target,
                            const std::string& help, Need need) {
  const auto take = [&target](const CLI::results_t& values) {
    std::ranges::transform(values, std::back_inserter(target), unshielded);
    return true;
  };
  parser_->app.add_option(name, CLI::callback_t(take), help)
      ->expected(1, -1)
      ->allow_extra_args()
      ->required(need == Need::Required);
}

void Arguments::verbatim(const std::string& name, std::vector<std::string>& target,
                         const std::string& help) {
  // CLI11 would split a word such as [a,b] into a list.
  std::vector<std::string>& words = parser_->words;
  const auto dashes = std::ranges::find(words, "--");
  if (words.end() - dashes < 2) {
    positionals(name, target, help);
    parser_->app.get_option(name)->required(false);
    return;
  }
  target.assign(dashes + 1, words.end());
  words.erase(dashes, words.end());
}

void Arguments::json_choice(bool& is_json) {
  option({"--format", "FORMAT", "text or json"}, [&is_json](const std::string& value) {
    is_json = value == "json";
    return check_choice(value, {"text", "json"});
  });
}

std::optional<ExitStatus> Arguments::parse() {
  CLI::App& app = parser_->app;
  bool is_verbose = false;
  flag("-v,--verbose", is_verbose, "Log what is read and done to standard error");
  try {
    std::vector<std::string> last_first;
    std::transform(parser_->words.rbegin(), parser_->words.rend(), std::back_inserter(last_first),
                   shielded);
    app.parse(std::move(last_first));
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return ExitStatus::Passed;
  } catch (const CLI::ParseError& failure) {
    return refuse(
        {fmt::format("{} (see `{} --help`)", parser_->unknown_option().value_or(failure.what()),
                     app.get_name())});
  }
  start_logging({.verbose = is_verbose});
  return std::nullopt;
}

}  // namespace sokoscope
