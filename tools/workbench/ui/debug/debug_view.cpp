#include "tools/workbench/ui/debug/debug_view.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/workbench/debug/debug_form.h"
#include "tools/workbench/ui/debug/situation_table.h"
#include "tools/workbench/ui/debug/terminal_view.h"

namespace sokoscope {
namespace {

void draw_run_header(const Ui& ui, Rect rect, const DebugRun& run) {
  const GameDebugger& debugger = ui.bench.debugger;
  Rect top = rect.cut_top(ui.px(30));
  const auto add_button = [&](ActionId action, std::string_view label, Look look = Look::Plain) {
    Rect slot = top.cut_right(button_width(ui.painter, label));
    action_button(ui, slot, action, look, label);
    top.cut_right(ui.px(6));
  };
  debugger.is_running() ? add_button(ActionId::StopDebugging, "Stop")
                        : add_button(ActionId::DebugAgain, "Run Again", Look::Primary);
  add_button(ActionId::DebugGame, "Options…");
  if (!run.report.faults.empty()) add_button(ActionId::SaveFaultLogs, "Save Logs…");
  top.cut_left(ui.painter.text(top, "Debug a Game", ui.theme.text, Font::Heading) + ui.px(14));
  ui.painter.text(top, run.command, ui.theme.muted, Font::Mono);

  Rect line = rect.cut_top(ui.px(32));
  const Remark status = debugger.status();
  tone_mark(ui, line.cut_left(ui.px(14)), status.tone);
  line.cut_left(ui.px(8));
  line.cut_left(ui.painter.text(line, status.text, ui.colour_of(status.tone)) + ui.px(16));
  if (run.report.inputs > 0) {
    ui.painter.text(line,
                    fmt::format("{} in {}", counted(run.report.inputs, "move"),
                                counted(run.report.starts, "start")),
                    ui.theme.muted, Font::Small, Align::Right);
  }
  if (!debugger.is_running()) return;
  progress_bar(ui.painter, rect.cut_top(ui.px(8)),
               static_cast<float>(run.reached_count()) / std::max(1, run.possible_count()));
}

/// "up, 3 × left, undo".
std::string moves_in_words(const std::vector<Input>& moves) {
  std::vector<std::string> words;
  for (auto first = moves.begin(); first != moves.end();) {
    const auto end = std::find_if(first, moves.end(), [&](Input each) { return each != *first; });
    words.push_back((end - first > 1 ? fmt::format("{} × ", end - first) : "") +
                    std::string(name_of(*first)));
    first = end;
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

void draw_game_fault(const Ui& ui, Rect rect, const probe::GameFault& fault) {
  rect = rect.inset(ui.px(4), ui.px(6));
  const Tone tone = fault.kind == probe::kQuestion ? Tone::Warning : Tone::Bad;
  tone_mark(ui, rect.cut_left(ui.px(26)).cut_top(ui.px(20)), tone);
  Rect top = rect.cut_top(ui.px(20));
  top.cut_left(ui.painter.text(top, fault.kind, ui.colour_of(tone), Font::MonoSmall) + ui.px(10));
  ui.painter.text(top, fault.message, ui.theme.text);
  ui.painter.text(
      rect.cut_top(ui.px(19)),
      fault.keys.empty() ? "Moves: " + moves_in_words(fault.moves) : "Keys: " + fault.keys,
      ui.theme.text, Font::Small);
  const std::string more =
      fmt::format("{}When: {}. {}", fault.level > 1 ? fmt::format("Level {}. ", fault.level) : "",
                  fault.when(), fault.cause.empty() ? fault.trials : fault.cause);
  if (const std::vector<std::string_view> output = split(fault.output, '\n'); !output.empty()) {
    ui.painter.text(rect.cut_top(ui.px(18)), "Last output: " + std::string(output.back()),
                    ui.theme.text, Font::Small);
    ui.painter.text(rect, more, ui.theme.muted, Font::Small);
    return;
  }
  const Clip clip(rect);
  ui.painter.paragraph(rect, more, ui.theme.muted, Font::Small);
}

void draw_game_faults(const Ui& ui, Rect rect, RowList& rows, const DebugRun& run) {
  Rect header = rect.cut_top(ui.px(30)).inset(ui.px(14), 0);
  ui.painter.text(header, "Faults", ui.theme.text, Font::Bold);
  if (run.finding_count() == 0) {
    return guidance(ui.painter, rect,
                    ui.bench.debugger.is_running() || run.report.is_cut_short
                        ? "None so far."
                        : "The game followed the rules in every situation that was reached.");
  }
  ui.painter.text(header,
                  run.picture ? "Click one for its pictures" : "Click one to step through it",
                  ui.theme.muted, Font::Small, Align::Right);
  if (const auto clicked = rows.draw(ui.painter, "game faults", rect, run.finding_count(),
                                     ui.px(88), -1, [&](const RowList::Row& row) {
                                       draw_game_fault(ui, row.rect, run.finding(row.index));
                                     })) {
    ui.ask([index = *clicked](Workbench& bench) { bench.debugger.look_at_fault(index); });
  }
}

/// Cuts what was learned of the game, and the notes, off the bottom of `rect`.
void draw_run_notes(const Ui& ui, Rect& rect, const probe::Report& report) {
  std::string text;
  if (!report.assumed_rules.empty())
    append_line(
        text, "The game follows rules of its own. If it should, put under Rules: " + report.rules);
  if (!report.assumed_legend.empty())
    append_line(text, "The game has tiles of its own. If it should, add to Legend: " +
                          printable(assumed_legend_of(report)));
  if (!report.unknown_tiles.empty()) append_line(text, unknown_tiles_in_words(report));
  if (!report.levels.empty()) {
    const int first = report.levels.front().number;
    const int last = report.levels.back().number;
    append_line(text, first == last ? fmt::format("Level: {}", first)
                                    : fmt::format("Levels: {} to {}", first, last));
  }
  if (!report.keys.empty()) append_line(text, "Keys: " + report.keys);
  if (!report.legend.empty()) append_line(text, "Legend: " + report.legend);
  for (const std::string& note : report.notes) append_line(text, note);
  if (const std::string more = gain_of_more_time(report); !more.empty())
    append_line(text, "A higher Time limit would add: " + more);
  if (text.empty()) return;
  const float height = ui.painter.height_of_paragraph(text, rect.width() - ui.px(28), Font::Small);
  const Rect place = rect.cut_bottom(std::min(height + ui.px(16), rect.height() / 2));
  const Clip clip(place);
  ui.painter.fill(Rect(place).cut_top(1), ui.theme.line);
  ui.painter.paragraph(place.inset(ui.px(14), ui.px(8)), text, ui.theme.muted, Font::Small);
  if (height > place.height() && Painter::is_pointed_at(place)) ui.painter.tooltip(text);
}

void draw_run_failure(const Ui& ui, Rect rect, const screen::ProbeFailure& failure) {
  const Clip clip(rect);
  rect = rect.inset(ui.px(14), ui.px(6));
  const auto section = [&](std::string_view title, const std::string& text, Colour colour) {
    if (text.empty()) return;
    ui.painter.text(rect.cut_top(ui.px(24)), title, ui.theme.text, Font::Bold);
    rect.cut_top(ui.painter.paragraph(rect, text, colour) + ui.px(12));
  };
  std::string remedies;
  for (const screen::Remedy remedy : failure.remedies) append_line(remedies, field_for(remedy));
  section("What went wrong", failure.error.text(), ui.theme.bad);
  section("What may help, in Options", remedies, ui.theme.text);
  section("What was tried", fmt::format("{}", fmt::join(failure.tried, "\n")), ui.theme.muted);
}

}  // namespace

void DebugView::draw(const Ui& ui, Rect rect) {
  const DebugRun& run = *ui.bench.debugger.run();
  const Clip clip(rect);
  draw_run_header(ui, rect.cut_top(ui.px(88)).inset(ui.px(14), ui.px(9)), run);
  ui.painter.fill(rect.cut_top(1), ui.theme.line);
  const Rect side = rect.cut_right(std::min(ui.px(500), std::floor(rect.width() / 2)));
  ui.painter.fill(rect.cut_right(1), ui.theme.line);
  ui.painter.text(rect.cut_top(ui.px(30)).inset(ui.px(14), 0), "The game's screen", ui.theme.text,
                  Font::Bold);
  if (run.failure) {
    draw_run_failure(ui, side, *run.failure);
    rect.cut_bottom(ui.px(14));
    if (run.picture) return window_.draw(ui, rect.inset(ui.px(14), 0), run);
    const screen::Screen first = screen::screen_of_lines(run.failure->screen);
    return draw_terminal(ui.painter, rect.inset(ui.px(14), 0),
                         first.rows.empty() ? run.screen : first);
  }
  const Rect game = rect.cut_top(std::floor(rect.height() * 0.45F)).inset(ui.px(14), 0);
  run.picture ? window_.draw(ui, game, run) : draw_terminal(ui.painter, game, run.screen);
  rect.cut_top(ui.px(6));
  draw_run_notes(ui, rect, run.report);
  draw_game_faults(ui, rect, faults_, run);
  draw_situation_table(ui, side, situations_);
}

}  // namespace sokoscope
