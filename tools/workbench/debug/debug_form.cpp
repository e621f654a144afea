#include "tools/workbench/debug/debug_form.h"

#include <fmt/core.h>

#include <limits>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

enum class DebugField : std::uint8_t {
  Command,
  Folder,
  Keys,
  StartKeys,
  UndoKey,
  RestartKey,
  Legend,
  Rules,
  Levels,
  TimeLimit,
  Seed,
  Protocol,
  InPlace,
};

constexpr int kMostProbeSeconds = 24 * 60 * 60;

}  // namespace

Form::Fields empty_debug_fields() {
  return {{"Command", "", "./game, python3 game.py, or index.html"},
          {"Folder", "", "the game's working folder; it runs in a copy"},
          {"Keys", "", "found by trying, or up=i,down=k,left=j,right=l"},
          {"Start keys", "", "to get past a menu, such as Enter 1"},
          {"Undo key", "", "such as u; never guessed"},
          {"Restart key", "", "such as r; never guessed"},
          {"Legend", "", "found by trying, or wall=X,ice=~"},
          {"Rules", "", "classic, or win=all-goals,push=any"},
          {"Levels", "", "1, or how many to win and probe, or all"},
          {"Time limit", "",
           fmt::format("{} s a level, or {} while there is no fault", kUsualProbeSeconds,
                       kLongestProbeSeconds)},
          {"Seed", "", std::to_string(ProbeOptions().seed)},
          {"The game speaks the line protocol", "", "", Field::Kind::Switch},
          {"Run in place: the game can change its files", "", "", Field::Kind::Switch}};
}

Result<ProbeOptions> probe_options_in(const Form::Fields& fields) {
  const auto field = [&](DebugField which) -> const Field& {
    return fields[static_cast<int>(which)];
  };
  std::optional<Error> error;
  // An empty field leaves its option as it is.
  const auto read = [&](DebugField which, auto& option, auto parse) {
    const std::string_view text = trimmed(field(which).text);
    if (text.empty() || error) return;
    if (auto parsed = parse(text)) {
      option = std::move(*parsed);
    } else {
      error = Error{field(which).label + ": " + parsed.error().message};
    }
  };
  const auto read_number = [&](DebugField which, auto& option, int least, int most) {
    if (trimmed(field(which).text).empty() || error) return;
    const Result<int> number = number_in(field(which), least, most);
    number ? void(option = *number) : void(error = number.error());
  };
  ProbeOptions options;
  read(DebugField::Command, options.launch.command, split_command);
  read(DebugField::Keys, options.hints.keys, screen::parse_direction_keys);
  read(DebugField::StartKeys, options.hints.start_keys, screen::parse_key_list);
  read(DebugField::UndoKey, options.hints.undo_key, screen::TypedKey::parse);
  read(DebugField::RestartKey, options.hints.restart_key, screen::TypedKey::parse);
  read(DebugField::Legend, options.hints.legend, Legend::parse);
  read(DebugField::Rules, options.rules,
       [](std::string_view text) { return Ruleset().with(text); });
  read(DebugField::Levels, options.levels, probe::parse_level_count);
  read_number(DebugField::TimeLimit, options.seconds, 1, kMostProbeSeconds);
  read_number(DebugField::Seed, options.seed, 0, std::numeric_limits<int>::max());
  if (error) return *error;
  if (options.launch.command.empty()) return Error{"Command: say how the game is started"};
  options.launch.folder = trimmed(field(DebugField::Folder).text);
  if (!options.launch.folder.empty() && !is_folder(options.launch.folder)) {
    return Error{"Folder: there is no such folder"};
  }
  const std::filesystem::path first = path_from(options.launch.command[0]);
  const std::string extension = lower_case(first.extension().string());
  if (options.launch.command.size() == 1 && (extension == ".html" || extension == ".htm"))
    options.page = options.launch.folder / first;
  options.speaks_protocol = field(DebugField::Protocol).is_on;
  options.is_in_place = field(DebugField::InPlace).is_on;
  return options;
}

Form::Fields with_start_key(Form::Fields fields, std::string_view key) {
  std::string& keys = fields[static_cast<int>(DebugField::StartKeys)].text;
  keys = std::string(trimmed(fmt::format("{} {}", keys, key)));
  return fields;
}

Form::Fields with_tile_named(Form::Fields fields, const std::string& name, Flags meaning) {
  std::string& text = fields[static_cast<int>(DebugField::Legend)].text;
  const Result<Legend> given = Legend::parse(text);
  const Result<Legend> both = Legend({{name, meaning}}).before(given ? *given : Legend());
  if (both) text = both->text();
  return fields;
}

std::string field_for(screen::Remedy remedy) {
  switch (remedy) {
    case screen::Remedy::Keys: return "Give the game's keys under Keys.";
    case screen::Remedy::StartKeys:
      return "If it opens with a menu, give what gets past that under Start keys.";
    case screen::Remedy::Legend: return "Say what its symbols mean under Legend.";
    case screen::Remedy::Folder:
      return "If its files are in another folder, choose that as the Folder.";
    case screen::Remedy::InPlace:
      return "To run it in its own folder and not in a copy, turn on Run in place.";
    case screen::Remedy::Clicks:
      return "If it opens with a menu, click in the picture where a player would, or give what "
             "gets "
             "past it under Start keys.";
    case screen::Remedy::Tiles: return "Click a tile to say what it is.";
    case screen::Remedy::TimeLimit: break;
  }
  return "Raise the Time limit.";
}

}  // namespace sokoscope
