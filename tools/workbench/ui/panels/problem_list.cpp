#include "tools/workbench/ui/panels/problem_list.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/workbench/model/actions/actions.h"
#include "tools/workbench/model/navigation.h"

namespace sokoscope {
namespace {

void draw_problem(const Ui& ui, Rect row, const Problem& problem) {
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
  std::string place =
      Error{"", problem.place, library.file(problem.file).path.filename().string()}.text();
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

void draw_faults(const Ui& ui, Rect rect, RowList& rows, const Trace& trace) {
  const std::vector<Fault>& faults = trace.faults();
  if (faults.empty())
    return guidance(ui.painter, rect, "No faults: every frame of this log follows the rules.");
  const Fault* const shown = trace.fault_at(ui.bench.session.frame());
  const Rect list = rect.cut_left(std::min(ui.px(246), std::floor(rect.width() / 2)));
  const auto draw_row = [&](const RowList::Row& row) {
    const Fault& fault = faults[row.index];
    Rect rest = row.rect;
    tone_mark(ui, rest.cut_left(ui.px(30)), Tone::Bad);
    ui.painter.text(rest.cut_left(ui.px(114)), name_of(fault.kind), ui.theme.bad, Font::MonoSmall);
    ui.painter.text(rest, "frame " + grouped(fault.frame), ui.theme.text);
  };
  if (const auto clicked =
          rows.draw(ui.painter, "faults", list, static_cast<int>(faults.size()), ui.px(27),
                    shown != nullptr ? static_cast<int>(shown - faults.data()) : -1, draw_row)) {
    ui.ask_seek(faults[*clicked].frame);
  }
  if (shown == nullptr)
    return guidance(ui.painter, rect, "Click a fault, or press F8, to see its likely cause.");
  const Clip clip(rect);
  rect = rect.inset(ui.px(12), ui.px(2));
  Rect head = rect.cut_top(ui.px(22));
  if (!shown->advice.empty()) {
    Rect slot = head.cut_right(button_width(ui.painter, action_named("trace-options").label));
    action_button(ui, slot, "trace-options");
  }
  ui.painter.text(head, "Likely cause", ui.theme.text, Font::Bold);
  const std::string text = shown->cause + (shown->advice.empty() ? "" : " " + shown->advice);
  const bool is_cut = ui.painter.paragraph(rect, text, ui.theme.text) > rect.height() + ui.px(4);
  if (is_cut && Painter::is_pointed_at(rect)) ui.painter.tooltip(text);
}

}  // namespace

void draw_problems(const Ui& ui, Rect rect, RowList& rows) {
  if (const Trace* const trace = ui.bench.session.trace())
    return draw_faults(ui, rect, rows, *trace);
  const Library& library = ui.bench.library;
  const std::vector<Problem>& problems = library.problems();
  if (problems.empty()) {
    return guidance(ui.painter, rect,
                    library.files().levels().empty()
                        ? "What lint finds in the packs you open is listed here."
                    : library.is_linted() ? "Lint finds nothing wrong. Check Pack (F7) also proves "
                                            "that every level can be solved."
                                          : "Linting…");
  }
  const std::optional<Problem>& marked = ui.bench.view.problem;
  const auto draw_row = [&](const RowList::Row& row) {
    const Problem& problem = problems[row.index];
    if (marked && marked->level == problem.level && marked->rule == problem.rule &&
        marked->list == problem.list) {
      ui.painter.fill(row.rect, ui.theme.selected, ui.px(5));
    }
    draw_problem(ui, row.rect, problem);
  };
  if (const auto clicked = rows.draw(ui.painter, "problems", rect,
                                     static_cast<int>(problems.size()), ui.px(27), -1, draw_row)) {
    ui.ask([problem = problems[*clicked]](Workbench& bench) { show_problem(bench, problem); });
  }
}

void draw_log(const Ui& ui, Rect rect, RowList& rows) {
  const std::deque<LogLine>& lines = ui.bench.log.lines();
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
