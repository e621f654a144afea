#include "tools/app/probe/sandbox.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "core/text/display.h"
#include "tools/host/files.h"
#include "tools/host/folders.h"

namespace sokoscope {
namespace {

/// They stand beside the home, so that it is empty.
constexpr std::array<std::pair<const char*, const char*>, 9> kHomeFolders{
    {{"HOME", "home"},
     {"XDG_CONFIG_HOME", "config"},
     {"XDG_DATA_HOME", "data"},
     {"XDG_STATE_HOME", "state"},
     {"XDG_CACHE_HOME", "cache"},
     {"XDG_RUNTIME_DIR", "runtime"},
     {"USERPROFILE", "home"},
     {"APPDATA", "config"},
     {"LOCALAPPDATA", "data"}}};

/// `./game` is looked for in the folder that it is to run in, and then in ours.
void find_program(Launch& launch) {
  const std::filesystem::path program = launch.command[0];
  if (program.has_parent_path() && !path_exists(launch.folder / program) && path_exists(program))
    launch.command[0] = absolute_path(program).string();
}

/// For each word of the command, the file or folder that it names from `working`, or else nothing.
std::vector<std::filesystem::path> paths_named(const std::vector<std::string>& command,
                                               const std::filesystem::path& working) {
  std::vector<std::filesystem::path> paths(command.size());
  for (std::size_t index = 0; index < command.size(); ++index) {
    const std::filesystem::path word = path_from(command[index]);
    const std::filesystem::path path = absolute_path(working / word);
    const bool is_looked_up = index == 0 && !word.has_parent_path();
    if (word.empty() || is_looked_up || !(is_plain_file(path) || is_folder(path))) continue;
    // A link to a program keeps its own name, by which the program may find its files.
    paths[index] = is_within(path, working)
                       ? path
                       : real_path(path.parent_path()).value_or(working) / path.filename();
  }
  return paths;
}

/// The game's own folder, where that is not within `working`. The game is a program in `working`,
/// or else the first argument that is a path, as in `python3 game.py`, or else the program.
std::optional<std::filesystem::path> game_folder_outside(
    const std::vector<std::filesystem::path>& paths, const std::filesystem::path& working) {
  if (is_within(paths[0], working)) return std::nullopt;
  const auto argument =
      std::find_if(paths.begin() + 1, paths.end(), [](const auto& path) { return !path.empty(); });
  const bool is_installed = argument == paths.end() && paths[0].parent_path().filename() == "bin";
  const std::filesystem::path& game = argument == paths.end() ? paths[0] : *argument;
  if (game.empty() || is_installed || is_within(game, working)) return std::nullopt;
  return is_folder(game) ? game : game.parent_path();
}

}  // namespace

Result<GameSandbox> GameSandbox::make(Launch launch, bool is_in_place, FolderCopy::Limits limits) {
  if (launch.command.empty()) return Error{"the command is empty"};
  std::error_code failure;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(failure);
  if (failure) return Error{"there is no folder for temporary files: " + failure.message()};
  const Result<std::filesystem::path> root = make_unique_folder(absolute_path(parent));
  if (!root) return root.error();
  GameSandbox sandbox;
  sandbox.janitor_ = remove_if_killed(*root);
  sandbox.files_ = std::make_unique<FolderCopy>(*root, limits);
  find_program(launch);
  sandbox.launch_ = std::move(launch);
  sandbox.give_home();
  if (const Result<> copied = is_in_place ? Result<>() : sandbox.copy_folders(); !copied)
    return copied.error();
  return sandbox;
}

Result<Launch> GameSandbox::fresh_launch(const std::function<bool()>& keep_going) {
  if (const Result<> restored = files_->restore(keep_going); !restored) return restored.error();
  return launch_;
}

void GameSandbox::give_home() {
  auto& environment = launch_.environment;
  for (const auto& [variable, name] : kHomeFolders)
    environment[variable] = files_->add_empty_folder(name).string();
  const char* const given = std::getenv(kJavaOptions);
  environment[kJavaOptions] =
      fmt::format(R"({} -Duser.home="{}")", given == nullptr ? "" : given, environment["HOME"]);
}

Result<> GameSandbox::copy_folders() {
  const std::optional<std::filesystem::path> working =
      real_path(launch_.folder.empty() ? working_folder() : launch_.folder);
  if (!working || !is_folder(*working)) return in_file({"there is no such folder"}, launch_.folder);
  const std::vector<std::filesystem::path> paths = paths_named(launch_.command, *working);
  const std::optional<std::filesystem::path> games = game_folder_outside(paths, *working);

  std::map<std::filesystem::path, std::filesystem::path> copies;  // by their sources
  const auto copy_of = [&](const std::filesystem::path& path) {
    for (const auto& [source, copy] : copies) {
      if (is_within(path, source)) return absolute_path(copy / path.lexically_relative(source));
    }
    return path;
  };
  if (games) {
    const Result<std::filesystem::path> copy = files_->add_copy(*games);
    if (!copy) return copy.error();
    copies[*games] = *copy;
  }
  if (!games || !is_within(*working, *games)) {
    const Result<std::filesystem::path> copy = files_->add_copy(*working);
    if (!copy && (!games || !launch_.folder.empty())) return copy.error();
    if (copy) copies[*working] = *copy;
  }
  launch_.folder = copy_of(*working);
  if (launch_.folder == *working) {
    launch_.folder = copy_of(*games);
    note_ = fmt::format("The current folder is too large to copy, so the game ran in a copy of {}.",
                        printable(games->string()));
  }
  launch_.environment["PWD"] = launch_.folder.string();

  // A word stays as it was typed if it leads to the right place from the copy too.
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (paths[index].empty()) continue;
    const std::filesystem::path wanted = copy_of(paths[index]);
    std::string& word = launch_.command[index];
    if (absolute_path(launch_.folder / word) != wanted) word = wanted.string();
  }
  return {};
}

}  // namespace sokoscope
