#include "tools/cli/reports/outcome.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/moves/moves.h"
#include "core/model/rules.h"
#include "core/text/display.h"

namespace sokoscope {

std::string Outcome::name_of_level(LevelId id) const {
  const std::string number = std::to_string(id.index + 1);
  const std::string& title = files.level(id).title;
  if (title.empty() || title == number) return "level " + number;
  return fmt::format("level {} \"{}\"", number, shortened(title, 60));
}

std::string Outcome::full_message(const Problem& problem) const {
  if (!problem.level) return problem.message;
  const int file = problem.level->file;
  return fmt::format("{}{}: {}", name_of_level(*problem.level),
                     file == problem.file ? "" : " of " + path_of(file), problem.message);
}

Grid Outcome::grid_of(const Problem& problem) const {
  if (!problem.level) return {};
  const Grid& grid = files.level(*problem.level).grid;
  if (problem.list < 0 || problem.cells.empty()) return grid;
  const Board board(grid);
  if (last_lists.first != problem.level)
    last_lists = {problem.level, files.lists_of(*problem.level)};
  const Result<ParsedMoves> parsed = parse_moves(*last_lists.second[problem.list].list);
  return board.grid_of(play(board, board.position_of(grid).value(), parsed->moves).end);
}

std::string Outcome::summary() const {
  std::string text = counted(report.levels, "level");
  for (const Status each : {Status::Solved, Status::Unsolvable, Status::Unknown, Status::Invalid}) {
    const auto count = std::ranges::count(report.results, each, &LevelResult::status);
    if (count > 0) text += fmt::format(", {} {}", grouped(count), name_of(each));
  }
  if (has_findings) {
    if (report.solutions_verified > 0) {
      text += fmt::format(", {} verified", counted(report.solutions_verified, "stored solution"));
    }
    std::string found;
    for (const Severity each : {Severity::Error, Severity::Warning, Severity::Note}) {
      const int count = report.count(each);
      if (count > 0) found.append(found.empty() ? "" : ", ").append(counted(count, name_of(each)));
    }
    text.append(": ").append(found.empty() ? "no findings" : found);
  }
  if (!errors.empty())
    text += fmt::format("; {} in reading or writing", counted(std::ssize(errors), "failure"));
  return report.interrupted ? text + "; interrupted" : text;
}

}  // namespace sokoscope
