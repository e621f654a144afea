#include "tools/workbench/ui/panels/problem_list.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/ui/debug/log_panels.h"

namespace sokoscope {
namespace {

void draw_problem(const Ui& ui, Rect row, const LevelFinding& problem) {
  const Library& library = ui.bench.library;
  const Tone tone = tone_of(problem.severity);
  tone_mark(ui, row.cut_left(ui.px(30)), tone);
  row.cut_right(ui.px(8));
  const Rect rule = row.cut_left(ui.px(142));
  ui.painter.text(rule, problem.rule, ui.colour_of(tone), Font::MonoSmall);
  if (Painter::is_pointed_at(rule)) {
    if (const Result<const Rule*> found = find_rule(problem.rule))
      ui.painter.tooltip((*found)->summary);
  }
  const Rect level = row.cut_left(std::floor(std::min(ui.px(170), row.width() / 4)));
  if (problem.level) {
    ui.painter.text(
        level, fmt::format("{}  {}", problem.level->index + 1, library.title_of(*problem.level)),
        ui.theme.text);
  }
  row.cut_left(ui.px(8));
  std::string place = Error{"", problem.place, library.document(problem.holder).label()}.text();
  place.resize(place.size() - 2);
  const float room = row.width() - ui.painter.width_of(problem.message) - ui.px(8);
  if (ui.painter.width_of(place, Font::MonoSmall) > std::max(room, row.width() / 3)) {
    if (Painter::is_pointed_at(Rect(row).cut_right(ui.px(60)))) ui.painter.tooltip(place);
    place = problem.place.line > 0 ? "line " + std::to_string(problem.place.line) : "";
  }
  const float width = ui.painter.width_of(place, Font::MonoSmall) + 1;
  ui.painter.text(row.cut_right(width), place, ui.theme.muted, Font::MonoSmall, Align::Right);
  row.cut_right(ui.px(8));
  ui.painter.text(row, problem.message, ui.theme.text);
}

/// The packs whose findings are listed.
std::vector<DocumentId> problem_packs(const Ui& ui) {
  if (ui.view().lists_all_problems || !ui.bench.board.has_level()) return ui.bench.levels.packs();
  return {ui.bench.board.level()->document};
}

int finding_count(const Ui& ui, const std::vector<DocumentId>& packs) {
  std::size_t count = 0;
  for (const DocumentId pack : packs) count += ui.bench.analysis.summary(pack).findings.size();
  return static_cast<int>(count);
}

const LevelFinding& finding_at(const Ui& ui, const std::vector<DocumentId>& packs,
                               std::size_t row) {
  for (auto pack = packs.begin();; ++pack) {
    const std::vector<LevelFinding>& findings = ui.bench.analysis.summary(*pack).findings;
    if (row < findings.size()) return findings[row];
    row -= findings.size();
  }
}

void draw_problem_scope(const Ui& ui, Rect strip) {
  const int own = finding_count(ui, {ui.bench.board.level()->document});
  const std::vector<std::string> labels{
      "This pack: " + grouped(own),
      "All open packs: " + grouped(finding_count(ui, ui.bench.levels.packs()))};
  const int shown = ui.view().lists_all_problems ? 1 : 0;
  if (const int chosen = choice(ui.painter, "scope", strip, labels, shown); chosen != shown) {
    ui.ask([chosen](Workbench& bench) { bench.shell.view.lists_all_problems = chosen == 1; });
  }
}

std::string_view no_problems_text(const Ui& ui, const std::vector<DocumentId>& packs) {
  if (packs.empty()) return "Problems in the packs that you open are listed here.";
  bool are_solved = true;
  for (const DocumentId pack : packs) {
    const PackSummary& summary = ui.bench.analysis.summary(pack);
    if (!summary.is_linted && !ui.bench.game_player.trouble().empty()) return "Not checked.";
    if (!summary.is_linted) return "Checking…";
    are_solved &= summary.count(Status::Solved) == ui.bench.library.document(pack).level_count();
  }
  return are_solved
             ? "No problems, and every level can be solved."
             : "No problems so far. Check Pack (F7) finds out whether every level can be solved.";
}

}  // namespace

std::string problems_title(const Ui& ui) {
  const trace::Trace* const trace = ui.session().trace();
  const int count = trace != nullptr ? static_cast<int>(trace->faults().size())
                                     : finding_count(ui, problem_packs(ui));
  return (trace != nullptr ? "Faults" : "Problems") + (count > 0 ? "  " + grouped(count) : "");
}

void draw_problems(const Ui& ui, Rect rect, RowList& rows) {
  if (const trace::Trace* const trace = ui.session().trace())
    return draw_log_faults(ui, rect, rows, *trace);
  if (ui.bench.board.has_level() && ui.bench.levels.packs().size() > 1) {
    draw_problem_scope(ui, rect.cut_top(ui.px(26)).inset(ui.px(12), ui.px(2)));
  }
  const std::vector<DocumentId> packs = problem_packs(ui);
  const int count = finding_count(ui, packs);
  if (count == 0) return guidance(ui.painter, rect, no_problems_text(ui, packs));
  const LevelFinding* const marked = ui.bench.board.marked_finding();
  const auto draw_row = [&](const RowList::Row& row) {
    const LevelFinding& finding = finding_at(ui, packs, row.index);
    if (marked != nullptr && marked->level == finding.level && marked->rule == finding.rule &&
        marked->list == finding.list) {
      ui.painter.fill(row.rect, ui.theme.selected, ui.px(5));
    }
    draw_problem(ui, row.rect, finding);
  };
  if (const auto clicked =
          rows.draw(ui.painter, "problems", rect, count, ui.px(27), -1, draw_row)) {
    ui.ask([finding = finding_at(ui, packs, *clicked)](Workbench& bench) {
      bench.navigator.show_finding(finding);
    });
  }
}

std::string review_title(const Ui& ui) {
  const std::size_t count = ui.bench.pack_review.findings().size();
  return count > 0 ? "Review  " + grouped(count) : "Review";
}

void draw_review(const Ui& ui, Rect rect, RowList& rows) {
  const PackReview& review = ui.bench.pack_review;
  if (!review.has_pack()) {
    return guidance(ui.painter, rect,
                    "Review Pack (Ctrl+F7) looks for shortcuts, near copies, idle floor and boxes, "
                    "and spikes in difficulty.");
  }
  std::string note = review.gaps();
  if (review.is_comparing()) note = "Looking for near copies…";
  if (review.awaited() > 0) {
    note = counted(review.awaited(), "level") +
           (ui.bench.auto_review.is_running() ? " to go…" : " not reviewed yet: Ctrl+F7 goes on.");
  }
  const std::vector<LevelFinding>& findings = review.findings();
  if (findings.empty() && note.empty())
    return guidance(ui.painter, rect, "No shortcuts, near copies, idle cells or spikes.");
  if (findings.empty()) return guidance(ui.painter, rect, "Nothing found so far. " + note);
  if (!note.empty())
    ui.painter.text(rect.cut_bottom(ui.px(24)).inset(ui.px(16), 0), note, ui.theme.muted,
                    Font::Small);
  const auto draw_row = [&](const RowList::Row& row) {
    if (ui.bench.library.has(*findings[row.index].level))
      draw_problem(ui, row.rect, findings[row.index]);
  };
  if (const auto clicked = rows.draw(ui.painter, "review", rect, static_cast<int>(findings.size()),
                                     ui.px(27), -1, draw_row)) {
    ui.ask([finding = findings[*clicked]](Workbench& bench) { bench.pack_review.show(finding); });
  }
}

void draw_log(const Ui& ui, Rect rect, RowList& rows) {
  const std::deque<LogLine>& lines = ui.bench.shell.log.lines();
  if (lines.empty())
    return guidance(ui.painter, rect, "What is opened, saved or refused is logged here.");
  const int count = static_cast<int>(lines.size());
  rows.draw(ui.painter, "log", rect, count, ui.px(22), count - 1, [&](const RowList::Row& row) {
    const LogLine& line = lines[row.index];
    Rect rest = row.rect.inset(ui.px(8), 0);
    ui.painter.text(rest.cut_left(ui.px(66)), line.time, ui.theme.muted, Font::MonoSmall);
    tone_mark(ui, rest.cut_left(ui.px(20)), tone_of(line.severity));
    ui.painter.text(rest, line.text, ui.theme.text, Font::MonoSmall);
  });
}

}  // namespace sokoscope
