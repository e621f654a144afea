#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/format/moves/moves.h"
#include "core/model/mechanics/mechanic.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/text/files.h"
#include "tools/cli/commands/commands.h"
#include "tools/cli/console.h"
#include "tools/cli/inputs.h"
#include "tools/cli/reports/board_picture.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/reports/search_report.h"

namespace sokoscope {
namespace {

/// Says on standard error what cannot be shown.
void warn_of_gaps(const FileSet& files, LevelId id) {
  const LevelSource& source = files.level(id).source;
  if (!source.over_limit.empty()) {
    warn(in_file({source.over_limit, source.corner}, files.files()[id.file].path));
  }
  if (!source.strays.empty()) {
    const Stray& stray = source.strays[0];
    const std::string& suggestion = files.files()[id.file].suggested_legends;
    warn(in_file({fmt::format("\"{}\" is not a known symbol, and is shown as ?", stray.symbol),
                  source.place_of(stray.cell),
                  {},
                  suggestion.empty() ? ErrorKind::Other : ErrorKind::ForeignSymbols,
                  suggestion},
                 files.files()[id.file].path));
  }
  for (const StoredList& stored : files.lists_of(id)) {
    const MoveList& list = *stored.list;
    const Result<int> count = list.fault ? *list.fault : count_moves(list.text, list.place);
    if (!count && (list.fault || !list.is_reverse())) {
      warn(in_file(count.error(), files.files()[stored.file].path));
    }
  }
}

Json level_json(const FileSet& files, LevelId id) {
  const LevelFile& file = files.files()[id.file];
  const Level& level = files.level(id);
  Json solutions = Json::array();
  Json lists = Json::array();
  for (const StoredList& stored : files.lists_of(id)) {
    const Result<ParsedMoves> parsed = parse_moves(*stored.list);
    const Json moves = parsed ? Json(lurd_of(level.grid, parsed->moves)) : Json();
    if (parsed && stored.list->is_solution()) solutions.push_back(moves);
    lists.push_back(
        {{"title", stored.list->title}, {"moves", moves}, {"notes", stored.list->notes}});
  }
  Json doubts = Json::array();
  for (const Doubt& doubt : level.source.doubts) {
    doubts.push_back({{"guess", doubt.kind == Doubt::Kind::Guess}, {"message", doubt.message}});
  }
  Json assumed = Json::array();
  for (const Doubt& assumption : level.source.assumptions) assumed.push_back(assumption.message);
  Json mechanics = Json::array();
  const Mechanics used = mechanics_of(level.grid);
  for (const Mechanic* mechanic : all_mechanics()) {
    if (used & mechanic->flag) mechanics.push_back(mechanic->name);
  }
  Json json{{"file", file.path.string()},
            {"level", id.index + 1},
            {"title", level.title},
            {"author", file.pack->author_of(level)},
            {"solutions", std::move(solutions)},
            {"lists", std::move(lists)},
            {"notes", level.notes},
            {"width", level.grid.width()},
            {"height", level.grid.height()},
            {"boxes", level.grid.count(kBox)},
            {"doubts", std::move(doubts)},
            {"mechanics", std::move(mechanics)},
            {"assumed", std::move(assumed)}};
  json.update(board_members(level.grid));
  return json;
}

/// The one that was worked out, else the first that a file was read with.
Legend legend_of_run(const FileSet& files) {
  Legend legend;
  for (const LevelFile& file : files.files()) {
    if (file.has_inferred_legend) return file.pack->legend;
    if (legend.empty()) legend = file.pack->legend;
  }
  return legend;
}

Json meanings_json(const Legend& legend) {
  Json meanings = Json::array();
  for (const Legend::Entry& entry : legend.entries()) {
    meanings.push_back({{"value", entry.value},
                        {"kind", kinds_text(entry.flags, legend.labels())},
                        {"source", name_of(entry.source)}});
    if (entry.line > 0) meanings.back().update({{"file", entry.file}, {"line", entry.line}});
  }
  return meanings;
}

void print_level(const FileSet& files, LevelId id) {
  const Level& level = files.level(id);
  print('\n' + plain_board(level.grid));
  if (const Mechanics mechanics = mechanics_of(level.grid); mechanics != kClassic)
    print("Mechanics: " + names_of(mechanics) + '\n');
  for (const Doubt& assumption : level.source.assumptions)
    print("Assumed: " + printable(assumption.message) + '\n');
  for (const Doubt& doubt : level.source.doubts)
    print("Unsure: " + printable(doubt.message) + '\n');
  for (const std::string_view line : split(level.notes, '\n')) print(printable(line) + '\n');
  for (const StoredList& stored : files.lists_of(id)) {
    const Result<ParsedMoves> parsed = parse_moves(*stored.list);
    if (!parsed) continue;
    const std::string& title = stored.list->title;
    print(fmt::format("{}: {}\n", title.empty() ? "Moves" : printable(title),
                      lurd_of(level.grid, parsed->moves)));
    for (const std::string_view line : split(stored.list->notes, '\n'))
      print("  " + printable(line) + '\n');
  }
}

void print_table(const FileSet& files, const std::vector<LevelId>& ids, bool shows_boards) {
  constexpr int kWidestTitle = 36;
  const Pen pen = Pen::for_output();
  int title_width = 5;
  for (const LevelId id : ids) {
    title_width =
        std::clamp(display_width(printable(files.level(id).title)), title_width, kWidestTitle);
  }
  const auto row = [&](std::string_view number, std::string_view title, std::string_view size,
                       std::string_view boxes, std::string_view lists, std::string_view author) {
    return std::string(
        trimmed_end(fmt::format("{:>6}  {}  {:>7}  {:>5}  {:>5}  {}", number,
                                padded(shortened(printable(title), title_width), title_width), size,
                                boxes, lists, printable(author))));
  };
  int last_file = -1;
  for (const LevelId id : ids) {
    const LevelFile& file = files.files()[id.file];
    const Pack& pack = *file.pack;
    if (id.file != last_file) {
      print(fmt::format("{}{}: {}{}, {}\n{}\n", last_file < 0 ? "" : "\n",
                        pen(Tint::Bold, printable(file.path.string())),
                        pack.title.empty() ? "" : printable(pack.title) + ", ",
                        counted(std::ssize(pack.levels), "level"), printable(file.encoding.name),
                        pen(Tint::Dim, row("Level", "Title", "Size", "Boxes", "Lists", "Author"))));
    }
    last_file = id.file;
    const Level& level = files.level(id);
    print(row(std::to_string(id.index + 1), level.title,
              fmt::format("{}x{}", level.grid.width(), level.grid.height()),
              std::to_string(level.grid.count(kBox)), std::to_string(files.lists_of(id).size()),
              pack.author_of(level)) +
          '\n');
    if (shows_boards) print_level(files, id);
    if (shows_boards && id != ids.back()) print("\n");
  }
}

}  // namespace

ExitStatus run_info(Arguments& arguments) {
  Inputs inputs(arguments);
  bool shows_boards = false;
  bool is_json = false;
  arguments.flag("--boards", shows_boards, "Show the board and stored moves of every level");
  arguments.json_choice(is_json);
  if (const auto status = arguments.parse()) return *status;
  if (!inputs.load() || !inputs.require_levels()) return ExitStatus::Refused;

  const std::vector<LevelId> ids = inputs.chosen_levels();
  for (const LevelId id : ids) warn_of_gaps(inputs.files, id);
  if (is_json) {
    JsonObjectText json;
    json.begin_array("levels");
    for (const LevelId id : ids) {
      json.element(level_json(inputs.files, id));
      print(json.take());
    }
    const Legend legend = legend_of_run(inputs.files);
    json.member("legend", legend.empty() ? Json() : Json(legend.text()));
    json.member("meanings", meanings_json(legend));
    add_search_json(inputs.files, inputs.search, json);
    json.member("errors", json_of(inputs.errors));
    print(json.finish());
  } else {
    print_table(inputs.files, ids, shows_boards || ids.size() == 1);
  }
  return inputs.errors.empty() ? ExitStatus::Passed : ExitStatus::Refused;
}

}  // namespace sokoscope
