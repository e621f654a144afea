#include <iostream>

#include "core/analysis/deadlock.h"
#include "core/analysis/reach.h"
#include "core/analysis/survey.h"
#include "core/debug/trace/reader.h"
#include "core/format/legend.h"
#include "core/format/moves.h"
#include "core/format/pack.h"
#include "core/format/write.h"
#include "core/lint/finding.h"
#include "core/lint/lint.h"
#include "core/lint/rule.h"
#include "core/model/board.h"
#include "core/model/cell.h"
#include "core/model/frames.h"
#include "core/model/grid.h"
#include "core/model/history.h"
#include "core/model/level.h"
#include "core/model/limits.h"
#include "core/model/line.h"
#include "core/model/result.h"
#include "core/model/rules.h"
#include "core/model/square_set.h"
#include "core/replay/losing_move.h"
#include "core/solver/solver.h"

using namespace sokoscope;

namespace {

const char* name_of_format(PackFormat format) {
  switch (format) {
    case PackFormat::Text: return "text";
    case PackFormat::Way: return "way";
    case PackFormat::MovesOnly: return "moves";
    case PackFormat::Slc: return "slc";
    case PackFormat::Array: return "array";
  }
  return "?";
}

const char* name_of_target(TargetFormat format) {
  switch (format) {
    case TargetFormat::Xsb: return "xsb";
    case TargetFormat::Sok: return "sok";
    case TargetFormat::Slc: return "slc";
    case TargetFormat::Way: return "way";
    case TargetFormat::C: return "c";
    case TargetFormat::CSharp: return "cs";
    case TargetFormat::Json: return "json";
  }
  return "?";
}

void tour_formats(const Pack& pack) {
  const Level& level = pack.levels[0];
  std::cout << level.title << ' ' << level.source.place_of({1, 1}).line << ' '
            << pack.spans[0].title.of(pack.text) << ' ' << kTargetExtensions << '\n';
  for (const char* name : {"a.xsb", "a.SOK", "a.slc.gz", "a.way", "a.c", "a.cs", "a.json"}) {
    const TargetFormat target = *target_format_of(name);
    const Written written = write_pack(pack, target);
    const Result<Pack> again = read_pack(written.text);
    std::cout << name_of_target(target) << ' ' << is_array(target) << ' '
              << name_of_format(again->format) << ' ' << (again->levels[0].grid == level.grid)
              << ' ' << static_cast<bool>(check_reads_back(written.text, pack.levels)) << '\n';
  }
  std::vector<Level> levels = pack.levels;
  levels[0].title = "Renamed";
  std::cout << rewrite_pack(pack, levels, {{0, Respelling{.padded = true}}})->text
            << board_text(level.grid)
            << read_pack(write_way(level, "a.xsb", kWayVersion))->levels[0].note("Pack").value()
            << ' ' << name_of_format(read_pack("rRR\n")->format) << '\n';

  const std::string numbers = "1 1 1 1 1\n1 2 3 4 1\n1 1 1 1 1\n";
  const Legend legend = *Legend::parse(kExampleLegend);
  std::cout << (read_pack(numbers).error().kind == ErrorKind::NeedsLegend) << ' '
            << read_pack(numbers, {legend})->levels[0].grid.rows()[1] << ' '
            << legend.value_of(kBox | kGoal) << ' ' << kCellKinds.size() << ' ' << legend.text()
            << '\n';
  std::cout << *count_moves("2(rl)") << ' ' << parse_moves("rx").error().place.column << ' '
            << place_of_move(level.lists[0], 2).column << ' ' << kMaxSide << '\n';
}

void tour_play(const Level& level) {
  const auto board = std::make_shared<const Board>(level.grid);
  const Position start = *board->position_of(level.grid);
  const Moves moves = parse_moves(level.lists[0])->moves;
  const Playback playback = play(*board, start, moves, OnBlocked::Skip);
  const SolverOutcome found = solve(*board, start, {.nodes = 1000}, Objective::FewestMoves);
  std::cout << playback.solved << ' ' << playback.pushes << ' '
            << (found.verdict == Verdict::Solved) << ' ' << lurd_of(level.grid, found.solution)
            << '\n';

  History history(board, start);
  for (const Direction direction : moves) history.play(direction);
  history.undo();
  const Frames& frames = history.line();
  std::cout << history.can_redo() << ' ' << frames.pushes_until(2) << ' '
            << to_string(frames.transition_at(2).box->to) << '\n';

  const Square box = board->square_of({1, 3});
  std::cout << player_reach(*board, start).size() << ' ' << push_targets(*board, start, box).size()
            << ' ' << frozen_boxes(*board, start).size() << ' '
            << DeadlockFinder(*board, start).find(start).has_value() << '\n';
  const Line lost(board, start, parse_moves("rrrr")->moves);
  std::cout << *replay::find_losing_move(lost, {}).first_lost << '\n';
}

void tour_lint(Level level) {
  level.grid[{1, 2}] |= kGoal;
  LintSettings settings;
  settings.severities["broken-solution"] = Severity::Off;
  for (const Finding& finding : lint_level(level, settings).findings) {
    std::cout << finding.rule << ' ' << name_of(finding.severity) << '\n';
  }
  std::cout << ((*find_rule("frozen-box"))->stage == Stage::Deadlock) << ' '
            << (all_rules().size() >= 24) << '\n';
}

void tour_traces() {
  const std::string frame = "######\n#@$ .#\n######\n\n";
  const std::string log = frame + "move: right\n" + frame;
  TraceReader reader(TraceOptions{.undo_limit = 5});
  const bool is_read = reader.feed(log) && reader.finish();
  const Fault fault = read_trace(log)->faults().at(0);
  std::cout << is_read << ' ' << looks_like_trace(log) << ' ' << reader.trace().frame_count() << ' '
            << name_of(reader.trace().input_at(1)) << ' ' << name_of(fault.kind) << ' '
            << fault.line << ' ' << fault.expected.rows()[1] << '\n';
}

}  // namespace

int main() {
  const Result<Pack> pack = read_pack("; Hall\n########\n#@ $ . #\n########\nSolution\nrRR\n");
  tour_formats(*pack);
  tour_play(pack->levels[0]);
  tour_lint(pack->levels[0]);
  tour_traces();
}
