#include <fmt/core.h>

#include "core/text/display.h"
#include "tools/app/documents/file_set.h"
#include "tools/app/store/settings.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/inputs.h"
#include "tools/cli/terminal/screen.h"

namespace sokoscope {
namespace {

void play_in_terminal(TerminalGame& game) {
  const bool has_colour = Pen::for_output().has_colour();
  Terminal terminal;
  KeyDecoder decoder;
  for (;;) {
    terminal.show(screen_of(game, Terminal::size(), has_colour));
    const std::optional<std::string> bytes = Terminal::read();
    if (!bytes) return;
    for (const char byte : *bytes) {
      const std::optional<GameKey> key = decoder.take(byte);
      if (key == GameKey::Quit) return;
      if (key) game.press(*key);
    }
  }
}

}  // namespace

ExitStatus run_play(Arguments& arguments) {
  std::string path;
  std::optional<int> first;
  LoadOptions options;
  arguments.positional("PATH", path, "A pack or a folder; your levels folder by default",
                       Arguments::Need::Optional);
  arguments.number({"--level", "N", "The level to start at; the first unsolved one by default"},
                   first, 1);
  declare_reading(arguments, options);
  declare_reader(arguments, options);
  if (const auto status = arguments.parse()) return *status;
  if (!Terminal::is_available() || path == "-") {
    return refuse({"play needs a terminal; in a script, use `sokoscope replay`"});
  }
  const Loaded<Settings> settings = load_settings();
  for (const std::string& message : settings.messages) warn({message});
  if (path.empty()) path = settings.value.levels().string();

  LoadedFiles loaded = load_files({path}, options);
  for (const Error& error : loaded.errors) refuse(error);
  const FileSet files(std::move(loaded.files));
  std::vector<GameLevel> levels;
  for (const LevelId id : files.levels()) {
    levels.push_back(
        {&files.level(id), files.files()[id.file].path.filename().string(), id.index + 1});
  }
  if (levels.empty()) {
    return loaded.errors.empty() ? refuse({.message = "no level was found", .file = path})
                                 : ExitStatus::Refused;
  }
  if (first > std::ssize(levels)) {
    return refuse({.message = fmt::format("there is no level {}: it has {}", *first,
                                          counted(std::ssize(levels), "level")),
                   .file = path});
  }
  if (first) --*first;

  Records records;
  TerminalGame game(std::move(levels), first, settings.value.player(), records);
  play_in_terminal(game);
  for (const std::string& warning : game.warnings()) warn({warning});
  print(fmt::format("Solved {} of {}.\n", grouped(game.solved_count()),
                    counted(game.level_count(), "level")));
  return ExitStatus::Passed;
}

}  // namespace sokoscope
