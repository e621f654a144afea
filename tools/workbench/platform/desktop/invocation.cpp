#include "tools/workbench/platform/desktop/invocation.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <functional>

#include "core/format/pieces/pieces.h"
#include "core/model/limits.h"
#include "tools/host/files.h"
#include "tools/host/process.h"
#include "tools/workbench/shell/dialogs.h"

namespace sokoscope {
namespace {

using Value = const std::string&;

/// `take` gets each value that is given, and its error ends the parsing.
void add_option(CLI::App& app, const std::string& name, const std::string& value_name,
                const std::string& help, std::function<Result<>(Value)> take) {
  const auto take_all = [take = std::move(take)](const CLI::results_t& values) {
    for (const std::string& value : values) {
      const Result<> taken = take(value.substr(0, value.find('\0')));
      if (!taken) throw CLI::ValidationError(taken.error().message);
    }
    return true;
  };
  app.add_option(name, CLI::callback_t(take_all), help)
      ->type_name(value_name)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

Result<PixelSize> parse_size(const std::string& text) {
  constexpr int kLeast = 200;
  constexpr int kMost = 8'192;
  const std::size_t cross = text.find('x');
  const Result<int> width = number_in({"", text.substr(0, cross)}, kLeast, kMost);
  const Result<int> height = number_in({"", text.substr(cross + 1)}, kLeast, kMost);
  if (cross != std::string::npos && width && height) return PixelSize{*width, *height};
  return Error{"--size takes WIDTHxHEIGHT in pixels, each from 200 to 8192, such as 1280x720"};
}

template <typename Parsed, typename Target>
Result<> store(const Result<Parsed>& value, Target& target) {
  if (!value) return value.error();
  target = *value;
  return {};
}

void add_options(CLI::App& app, Invocation& invocation) {
  OpenRequest& request = invocation.request;
  LoadOptions& options = request.options;
  add_option(app, "--level", "N", "The level to show, from 1", [&](Value value) {
    return store(number_in({"--level", value}, 1, kMaxMoves), request.level);
  });
  add_option(app, "--frame", "N", "The frame to show, from 0", [&](Value value) {
    return store(number_in({"--frame", value}, 0, kMaxMoves), request.frame);
  });
  add_option(app, "--legend", "LEGEND",
             "What numbers or letters stand for: floor=0,wall=1,... or auto",
             [&](Value value) { return options.set_legend(value); });
  add_option(app, "--rules", "RULES", "The game's own rules, as in win=all-goals,push=any",
             [&](Value value) { return options.set_rules(value); });
  add_option(app, "--directions", "SPELLING",
             "How the game spells moves: up=w,down=s,left=a,right=d",
             [&](Value value) { return store(MoveSpelling::parse(value), options.directions); });
  add_option(app, "--encoding", "NAME", "The files' encoding, where the guess is wrong",
             [&](Value value) { return store<std::string>(value, options.encoding); });
  add_option(app, "--include", "GLOB", "More files of a folder, such as '*.tmx'", [&](Value value) {
    return store<std::string>(value, options.include.emplace_back());
  });
  add_option(app, "--pairs", "ORDER", "xy or rc: the order of a bare pair of coordinates",
             [&](Value value) { return store(parse_pair_order(value), options.pairs); });
  add_option(app, "--reader", "COMMAND", "Run COMMAND FILE, and read the levels that it prints",
             [&](Value value) { return store(split_command(value), options.reader); });
  add_option(app, "--game", "COMMAND", "Have your game make the moves, through the line protocol",
             [&](Value value) { return store(split_command(value), invocation.game); });
  add_option(app, "--size", "WxH", "The window's size in pixels",
             [&](Value value) { return store(parse_size(value), invocation.size); });
  add_option(app, "--screenshot", "OUT.png", "Draw, save a picture and exit",
             [&](Value value) { return store<std::string>(value, invocation.screenshot); });
  app.add_flag("-v,--verbose", invocation.verbose, "Log everything to standard error");

  const auto take_files = [&](const CLI::results_t& names) {
    for (const std::string& name : names) {
      std::ranges::copy(expand_wildcards(name.substr(0, name.find('\0'))),
                        std::back_inserter(request.paths));
    }
    return true;
  };
  app.add_option("FILE", CLI::callback_t(take_files), "Packs, folders, replays or a game's log")
      ->expected(1, -1)
      ->allow_extra_args();
}

}  // namespace

Result<Invocation> parse_invocation(std::vector<std::string> arguments) {
  constexpr int kHelpColumn = 28;
  Invocation invocation;
  CLI::App app("The Sokoscope workbench: play, step through replays, inspect and lint.\n",
               "sokoscope-gui");
  app.footer("Example:\n  sokoscope-gui levels --level 12");
  app.allow_windows_style_options(false);  // `/levels` is a path
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", "sokoscope-gui " SOKOSCOPE_VERSION "\n", "Print the version");
  app.get_formatter()->column_width(kHelpColumn);
  app.get_formatter()->label("Positionals", "Arguments");
  add_options(app, invocation);

  // CLI11 takes a word in brackets for a list, and `++` and `%%` for separators. So such a word is
  // handed to it with a NUL behind, which no real argument can hold.
  for (std::string& word : arguments) {
    if ((word.starts_with('[') && word.ends_with(']')) || word == "++" || word == "%%")
      word += '\0';
  }
  std::ranges::reverse(arguments);
  try {
    app.parse(std::move(arguments));
  } catch (const CLI::CallForHelp&) {
    invocation.answer = app.help();
  } catch (const CLI::CallForVersion& version) {
    invocation.answer = version.what();
  } catch (const CLI::ParseError& failure) {
    return Error{std::string(failure.what()) + " (see `sokoscope-gui --help`)"};
  }
  return invocation;
}

}  // namespace sokoscope
