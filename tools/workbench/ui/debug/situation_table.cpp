#include "tools/workbench/ui/debug/situation_table.h"

#include <array>

namespace sokoscope {
namespace {

constexpr float kDirectionColumn = 46;

/// The situations of one name.
using SituationRow = std::span<const probe::SituationResult>;

std::vector<SituationRow> situation_rows(const std::vector<probe::SituationResult>& all) {
  std::vector<SituationRow> rows;
  for (auto first = all.begin(); first != all.end();) {
    const auto end =
        std::find_if(first, all.end(), [&](auto& each) { return each.name != first->name; });
    rows.emplace_back(first, end);
    first = end;
  }
  return rows;
}

std::string_view meaning_of_mark(const probe::SituationResult& result, bool is_running) {
  if (result.fault) return "A fault: click to step through it";
  switch (result.coverage) {
    case probe::Coverage::Reached: return "Tested: the game followed the rules";
    case probe::Coverage::Impossible: return "This situation cannot occur in this level";
    case probe::Coverage::BehindFault:
      return "Not tested: another fault happens on every way to it";
    case probe::Coverage::NoKey: return "The game has no key for it, or none was given";
    case probe::Coverage::NotFound: break;
  }
  return is_running ? "Not reached yet" : "Not tested: no way to it was found in time";
}

void draw_coverage_mark(const Ui& ui, Rect rect, const probe::SituationResult& result) {
  if (result.fault) return tone_mark(ui, rect, Tone::Bad);
  switch (result.coverage) {
    case probe::Coverage::Reached: return tone_mark(ui, rect, Tone::Good);
    case probe::Coverage::BehindFault: return tone_mark(ui, rect, Tone::Warning);
    case probe::Coverage::NotFound: return tone_mark(ui, rect, Tone{});
    case probe::Coverage::Impossible:
    case probe::Coverage::NoKey: break;
  }
  ui.painter.fill(rect.centred(ui.px(8), std::max(1.F, ui.px(1))), ui.theme.faint);
}

void draw_situation_row(const Ui& ui, Rect rect, SituationRow row) {
  const float column = ui.px(kDirectionColumn);
  const Rect marks = rect.cut_right(4 * column);
  const bool is_possible = std::ranges::any_of(row, [](const probe::SituationResult& each) {
    return each.coverage != probe::Coverage::Impossible && each.coverage != probe::Coverage::NoKey;
  });
  ui.painter.text(rect.inset(ui.px(8), 0), row.front().name,
                  is_possible ? ui.theme.text : ui.theme.muted, Font::Small);
  for (const probe::SituationResult& result : row) {
    const int index = result.direction ? static_cast<int>(*result.direction) : 0;
    const Rect cell = result.direction ? Rect::at({marks.left + index * column, marks.top}, column,
                                                  marks.height())
                                       : marks;
    if (result.fault) {
      ImGui::PushID(index);
      const Touch state = touch("fault", cell);
      ImGui::PopID();
      ui.painter.fill(cell.inset(ui.px(2), 1), ui.theme.bad.faded(state.is_hovered ? 0.35F : 0.18F),
                      ui.px(4));
      ui.painter.landmark("fault mark", cell);
      if (state.was_clicked) {
        ui.ask([fault = *result.fault](Workbench& bench) { bench.debugger.show_fault(fault); });
      }
    }
    if (result.coverage == probe::Coverage::NoKey && !result.direction) {
      ui.painter.text(cell, "no key given", ui.theme.faint, Font::Small, Align::Centre);
    } else {
      draw_coverage_mark(ui, cell, result);
    }
    if (Painter::is_pointed_at(cell)) {
      ui.painter.tooltip(meaning_of_mark(result, ui.bench.debugger.is_running()));
    }
  }
}

void draw_key_to_marks(const Ui& ui, Rect strip) {
  const std::array<std::pair<probe::SituationResult, std::string_view>, 5> keys{
      {{{.coverage = probe::Coverage::Reached}, "passed"},
       {{.fault = 0}, "fault"},
       {{.coverage = probe::Coverage::BehindFault}, "blocked by a fault"},
       {{.coverage = probe::Coverage::NotFound}, "not reached"},
       {{.coverage = probe::Coverage::Impossible}, "not possible"}}};
  for (const auto& [result, label] : keys) {
    draw_coverage_mark(ui, strip.cut_left(ui.px(20)), result);
    strip.cut_left(ui.painter.text(strip, label, ui.theme.muted, Font::Small) + ui.px(8));
  }
}

}  // namespace

void draw_situation_table(const Ui& ui, Rect rect, RowList& rows) {
  const std::vector<SituationRow> all = situation_rows(ui.bench.debugger.run()->report.situations);
  const Rect header = rect.cut_top(ui.px(30));
  ui.painter.text(header.inset(ui.px(14), 0), "Situations", ui.theme.text, Font::Bold);
  if (all.empty()) {
    return guidance(
        ui.painter, rect,
        "Once the game is understood, each kind of move is tried in all four directions.");
  }
  draw_key_to_marks(ui, rect.cut_bottom(ui.px(28)).inset(ui.px(10), 0));
  float right = header.right;  // of the rows, which a scroll bar narrows
  rows.draw(ui.painter, "situations", rect, static_cast<int>(all.size()), ui.px(22), -1,
            [&](const RowList::Row& row) {
              right = row.rect.right;
              draw_situation_row(ui, row.rect, all[row.index]);
            });
  Rect names{right - 4 * ui.px(kDirectionColumn), header.top, right, header.bottom};
  for (const Direction direction : kDirections) {
    ui.painter.text(names.cut_left(ui.px(kDirectionColumn)), name_of(direction), ui.theme.muted,
                    Font::Small, Align::Centre);
  }
}

}  // namespace sokoscope
