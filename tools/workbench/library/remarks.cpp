#include "tools/workbench/library/remarks.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/moves/moves.h"
#include "core/model/rules.h"
#include "core/text/display.h"

namespace sokoscope {

Remark status_of(LevelRef level, const Library& library, const Analysis& analysis,
                 const RecordBook& records) {
  const std::optional<LevelFinding> worst = analysis.worst_finding(level);
  if (worst && worst->severity >= Severity::Warning) {
    std::string words(worst->rule);
    std::ranges::replace(words, '-', ' ');
    return {words, tone_of(worst->severity)};
  }
  const GameAnalysis* const game = analysis.game();
  if (game == nullptr && library.level(level).is_in_doubt()) return {"unknown", Tone::Warning};
  if (analysis.attempts().is_tested(level)) {
    const PlayCount played = analysis.attempts().count(level);
    return {fmt::format("testers won {} of {}", grouped(played.wins), grouped(played.plays)),
            played.wins > 0 ? Tone::Plain : Tone::Warning};
  }
  const Grid& grid = library.level(level).grid;
  const BoardVerdict& verdict = analysis.verdict(level);
  const Record* best = nullptr;
  for (const Record& record : records.of(grid)) {
    if (game == nullptr && !record.by_solver && (best == nullptr || record.pushes < best->pushes))
      best = &record;
  }
  if (best != nullptr) {
    const bool can_be_bettered = verdict.status == Status::Solved && verdict.pushes < best->pushes;
    return {"solved · " + counted(best->pushes, "push") +
                (can_be_bettered ? ", possible in " + grouped(verdict.pushes) : ""),
            Tone::Good};
  }
  if (verdict.status == Status::Solved) return {"solvable · " + counted(verdict.pushes, "push")};
  if (verdict.status) return {std::string(name_of(*verdict.status)), Tone::Warning};
  if (game != nullptr) return {"not checked"};
  if (!analysis.is_linted(level)) return {"checking…"};
  return {fmt::format("{} · {}", worst ? "has a note" : "no problems",
                      counted(grid.count(kBox), "box"))};
}

Remark outcome_of(const Level& level, const MoveList& list) {
  if (list.is_reverse()) return {"for reverse play"};
  const Result<ParsedMoves> parsed = parse_moves(list);
  if (!parsed) return {parsed.error().message, Tone::Bad};
  if (level.is_in_doubt()) return {counted(parsed->moves.size(), "move") + " · not checked"};
  const Board board(level.grid);
  const std::optional<Position> start = board.position_of(level.grid);
  if (!start) return {counted(parsed->moves.size(), "move")};
  const Playback played = play(board, *start, parsed->moves);
  if (played.illegal) return {"move " + grouped(played.illegal->number) + " is illegal", Tone::Bad};
  const std::string counts =
      counted(parsed->moves.size(), "move") + " · " + counted(played.pushes, "push");
  if (played.solved) return {counts, Tone::Good};
  return list.is_solution() ? Remark{"does not solve the level", Tone::Bad} : Remark{counts};
}

}  // namespace sokoscope
