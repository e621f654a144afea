#include "tools/workbench/model/headline.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/format/moves.h"
#include "core/text/display.h"
#include "tools/workbench/model/navigation.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

Headline finding_headline(const Finding& finding) {
  return {{fmt::format("{}: {}", finding.rule, finding.message), tone_of(finding.severity)},
          finding.cells};
}

Headline editor_headline(const Editor& editor) {
  if (editor.findings.empty()) return {};
  Headline headline =
      finding_headline(*std::ranges::max_element(editor.findings, {}, &Finding::severity));
  headline.cells.clear();
  for (const Finding& finding : editor.findings) {
    if (finding.severity < Severity::Warning) continue;
    headline.cells.insert(headline.cells.end(), finding.cells.begin(), finding.cells.end());
  }
  if (editor.findings.size() > 1) {
    headline.remark.text += fmt::format(" (and {} more)", editor.findings.size() - 1);
  }
  return headline;
}

Headline trace_headline(const Workbench& workbench, const Trace& trace) {
  if (const Fault* const fault = trace.fault_at(workbench.session.frame())) {
    return {{fmt::format("{}: {}", name_of(fault->kind), fault->message), Tone::Bad}, fault->cells};
  }
  if (trace.faults().empty()) return {{"Every frame follows the rules", Tone::Good}};
  const bool is_ahead = trace.faults().back().frame > workbench.session.frame();
  return {{"This log has " + counted(trace.faults().size(), "fault"), Tone::Warning},
          {},
          is_ahead ? "next-mark" : "previous-mark"};
}

Headline victory_headline(const Workbench& workbench) {
  const Session& session = workbench.session;
  std::string text = fmt::format("Solved in {} and {}", counted(session.frame(), "move"),
                                 counted(session.frames().pushes_until(session.frame()), "push"));
  if (const Game::Victory& won = workbench.game.victory; won.revision == session.revision()) {
    if (won.finishes_pack) {
      text += ". That was the last one: the whole pack is solved!";
      return {{text, Tone::Good}, {}, "records"};
    }
    if (!won.saved.is_first && won.saved.is_best_by_moves) text += ", your fewest moves";
    if (!won.saved.is_first && won.saved.is_best_by_pushes) text += ", your fewest pushes";
  }
  const bool leads_on = workbench.mode == Mode::Play && level_beside(workbench, 1);
  return {{text, Tone::Good}, {}, leads_on ? "next-level" : ""};
}

std::optional<Headline> comparison_headline(const Workbench& workbench) {
  const std::optional<Comparison>& comparison = workbench.comparison;
  if (!comparison || workbench.mode != Mode::Replay) return std::nullopt;
  if (comparison->frames_revision != workbench.session.frames_revision()) return std::nullopt;
  if (!comparison->first_difference) return Headline{{"The two are the same", Tone::Good}};
  const int frame = *comparison->first_difference;
  return Headline{{"They first differ in frame " + grouped(frame), Tone::Warning},
                  {},
                  frame == workbench.session.frame() ? "" : "first-difference"};
}

std::optional<Headline> outlook_headline(const Workbench& workbench) {
  const LosingMove* const outlook = current_outlook(workbench);
  const int frame = workbench.session.frame();
  if (outlook == nullptr || outlook->outlook_at(frame) != Outlook::Lost) return std::nullopt;
  const int lost = *outlook->first_lost;
  const std::string when = lost == 0             ? "from the start"
                           : outlook->is_exact() ? "at move " + grouped(lost)
                                                 : "by move " + grouped(lost);
  return Headline{{fmt::format("Lost {}: {}", when, outlook->reason), Tone::Bad},
                  frame == lost ? outlook->cells : std::vector<Cell>{},
                  outlook->last_winnable ? "winning-line" : ""};
}

}  // namespace

Tone tone_of(Severity severity) {
  return severity == Severity::Error     ? Tone::Bad
         : severity == Severity::Warning ? Tone::Warning
                                         : Tone::Plain;
}

Headline headline_of(const Workbench& workbench) {
  const Session& session = workbench.session;
  if (workbench.view.problem) return finding_headline(*workbench.view.problem);
  if (workbench.mode == Mode::Edit) return editor_headline(workbench.editor);
  if (std::optional<Headline> headline = comparison_headline(workbench)) return *headline;
  if (session.trace() != nullptr) return trace_headline(workbench, *session.trace());
  const Problem* const problem =
      workbench.current ? workbench.library.worst_problem(*workbench.current) : nullptr;
  const History* const history = session.history();
  if (history == nullptr) return problem != nullptr ? finding_headline(*problem) : Headline{};

  if (const auto& illegal = history->line().illegal(); illegal && session.is_at_end()) {
    return {{fmt::format("Move {} ({}) is illegal: {}", grouped(illegal->number),
                         name_of(illegal->direction), illegal->cause),
             Tone::Bad},
            {illegal->target}};
  }
  if (history->is_solved()) return victory_headline(workbench);
  if (std::optional<Headline> headline = outlook_headline(workbench)) return *headline;
  if (const std::optional<Deadlock>& deadlock = session.shown().deadlock) {
    return {{"Deadlock: " + deadlock->reason, Tone::Bad},
            deadlock->boxes,
            workbench.mode == Mode::Play && session.frame() > 0 ? "undo-push" : ""};
  }
  const bool is_at_fault = problem != nullptr && problem->severity == Severity::Error;
  if (is_at_fault && problem->list < 0 && session.frame() == 0) return finding_headline(*problem);
  return {};
}

Remark outcome_of(const Grid& grid, const MoveList& list) {
  if (list.is_reverse()) return {"for reverse mode"};
  const Result<ParsedMoves> parsed = parse_moves(list);
  if (!parsed) return {parsed.error().message, Tone::Bad};
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  if (!start) return {counted(parsed->moves.size(), "move")};
  const Playback played = play(board, *start, parsed->moves);
  if (played.illegal) return {"move " + grouped(played.illegal->number) + " is illegal", Tone::Bad};
  const std::string counts =
      counted(parsed->moves.size(), "move") + " · " + counted(played.pushes, "push");
  if (played.solved) return {counts, Tone::Good};
  return list.is_solution() ? Remark{"does not solve the level", Tone::Bad} : Remark{counts};
}

Remark standing_of(const Workbench& workbench, LevelId id) {
  const Library& library = workbench.library;
  const Problem* const problem = library.worst_problem(id);
  if (problem != nullptr && problem->severity >= Severity::Warning) {
    std::string words(problem->rule);
    std::ranges::replace(words, '-', ' ');
    return {words, tone_of(problem->severity)};
  }
  const Grid& grid = library.files().level(id).grid;
  const Record* best = nullptr;
  for (const Record& record : workbench.records.of(board_key(grid))) {
    if (!record.by_solver && (best == nullptr || record.pushes < best->pushes)) best = &record;
  }
  if (best != nullptr) return {"solved · " + counted(best->pushes, "push"), Tone::Good};
  if (const LevelResult* const result = library.result(id)) {
    if (result->status != Status::Solved)
      return {std::string(name_of(result->status)), Tone::Warning};
    return {"solvable · " + counted(result->pushes, "push")};
  }
  if (!library.is_linted()) return {"linting…"};
  return {fmt::format("{} · {}", problem != nullptr ? "a note" : "lint clean",
                      counted(grid.count(kBox), "box"))};
}

}  // namespace sokoscope
