#include <fmt/core.h>

#include "core/format/moves/actions.h"
#include "core/text/display.h"
#include "tools/cli/reports/board_picture.h"
#include "tools/cli/reports/outcome.h"
#include "tools/cli/reports/review_report.h"

namespace sokoscope {
namespace {

Tint tint_of(Severity severity) {
  if (severity == Severity::Error) return Tint::Red;
  return severity == Severity::Warning ? Tint::Yellow : Tint::Blue;
}

std::string problem_text(const Outcome& outcome, const Problem& problem, const Pen& pen) {
  const std::string place = fmt::format("{}:{}:{}:", printable(outcome.path_of(problem.file)),
                                        problem.place.line, problem.place.column);
  const std::optional<std::string> evidence = evidence_text(outcome, problem, pen);
  return fmt::format(
      "{} {} {} {}\n{}\n", pen(Tint::Bold, place),
      pen(tint_of(problem.severity), fmt::format("{}:", name_of(problem.severity))),
      printable(outcome.full_message(problem)), pen(Tint::Dim, fmt::format("[{}]", problem.rule)),
      evidence ? *evidence : marked_board(outcome.grid_of(problem), problem.cells, pen));
}

std::string repair_text(const Outcome& outcome, const LevelRepair& repair) {
  const std::string_view done = outcome.diff ? "would fix" : "fixed";
  return printable(fmt::format("{}: {}: {}: {} [{}]", outcome.path_of(repair.level.file),
                               repair.is_made ? done : "not fixed",
                               outcome.name_of_level(repair.level), repair.message, repair.kind)) +
         '\n';
}

std::string result_text(const Outcome& outcome, const LevelResult& result, const Pen& pen) {
  const std::string level = printable(fmt::format("{}: {}", outcome.path_of(result.level.file),
                                                  outcome.name_of_level(result.level)));
  if (result.status != Status::Solved) {
    const Tint tint = result.status == Status::Unknown ? Tint::Yellow : Tint::Red;
    return fmt::format("{}: {}: {}\n", level, pen(tint, name_of(result.status)),
                       printable(result.reason));
  }
  return fmt::format(
      "{}: {} in {} and {} ({}, {:.2f} s)\n  {}\n", level, pen(Tint::Green, "solved"),
      counted(move_count(result.solution), "move"), counted(result.pushes, "push"),
      counted(static_cast<std::int64_t>(result.nodes), "node"), result.seconds, result.solution);
}

}  // namespace

std::string text_report(const Outcome& outcome, const Pen& pen) {
  std::string text;
  if (outcome.repairs) {
    for (const LevelRepair& repair : *outcome.repairs) text += repair_text(outcome, repair);
  }
  if (outcome.has_findings) {
    for (const Problem& problem : outcome.report.problems)
      text += problem_text(outcome, problem, pen);
  } else {
    for (const LevelResult& result : outcome.report.results)
      text += result_text(outcome, result, pen);
  }
  if (outcome.stored) text += store_text(outcome, *outcome.stored);

  if (outcome.is_review && outcome.has_results && !outcome.report.reviews.empty())
    text += review_table(outcome, pen);
  const bool has_passed = outcome.status == ExitStatus::Passed;
  const std::string_view word =
      has_passed ? "Passed" : (outcome.status == ExitStatus::Failed ? "Failed" : "Not finished");
  return text + fmt::format("{}. {}.\n", pen(has_passed ? Tint::Green : Tint::Red, word),
                            outcome.summary());
}

}  // namespace sokoscope
