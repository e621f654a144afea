#include <fmt/core.h>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/workbench/ui/dialogs/card.h"

namespace sokoscope {
namespace {

/// The brush names the look of each cell that it touches.
void draw_cut_picture(const Ui& ui, Rect rect, PictureDialog& dialog, DialogState& state) {
  const pixels::CutPicture& cut = *dialog.cut;
  const pixels::Lattice& lattice = cut.lattice;
  const Texture& texture =
      state.screenshots[0].get(cut.picture, [&] { return ui.art.picture(*cut.picture); });
  const Rect place = rect.fitted(texture.size(), 2);
  const Clip clip(place);
  ui.painter.image(texture, place);
  ui.painter.landmark("the picture", place);
  const double scale = place.width() / texture.size().x;
  const Touch touched = touch("picture", place);
  const ImVec2 pointer = ImGui::GetIO().MousePos;
  const Cell pointed{lattice.rows.index_at((pointer.y - place.top) / scale),
                     lattice.columns.index_at((pointer.x - place.left) / scale)};
  const pixels::LookId pointed_look = touched.is_hovered && lattice.contains(pointed)
                                          ? cut.looks[lattice.index_of(pointed)]
                                          : pixels::kNewLook;
  if ((touched.is_held || touched.was_clicked) && pointed_look != pixels::kNewLook)
    dialog.names[pointed_look] = kCellKinds[dialog.brush].flags;
  for (const Cell cell : lattice.cells()) {
    Rect square =
        Rect::at({place.left + static_cast<float>(lattice.columns.start_of(cell.column) * scale),
                  place.top + static_cast<float>(lattice.rows.start_of(cell.row) * scale)},
                 static_cast<float>(lattice.columns.pitch * scale),
                 static_cast<float>(lattice.rows.pitch * scale));
    const pixels::LookId look = cut.looks[lattice.index_of(cell)];
    if (look == pointed_look) {
      ui.painter.outline(square.inset(1), ui.theme.warning, 0, ui.px(2));
    } else {
      ui.painter.outline(square, ui.theme.muted.faded(0.4F), 0, 1);
    }
    if (dialog.names[look] == kUnknown) continue;
    const float badge = std::ceil(std::min(square.width(), square.height()) * 0.4F);
    ui.art.draw_cell(ui.painter, dialog.names[look],
                     square.cut_bottom(badge).cut_right(badge).centred(badge, badge));
  }
}

void draw_brushes(const Ui& ui, Rect& column, PictureDialog& dialog) {
  for (int kind = 0; kind < std::ssize(kCellKinds); ++kind) {
    Rect row = column.cut_top(ui.px(32)).inset(0, ui.px(2));
    ui.art.draw_cell(ui.painter, kCellKinds[kind].flags, row.cut_left(row.height()));
    row.cut_left(ui.px(8));
    ImGui::PushID(kind);
    if (button(ui.painter, "brush", row, describe(kCellKinds[kind].flags),
               kind == dialog.brush ? Look::Chosen : Look::Plain)) {
      dialog.brush = kind;
    }
    ImGui::PopID();
  }
}

}  // namespace

void draw_dialog(const Ui& ui, PictureDialog& dialog, DialogState& state) {
  Rect rect = draw_card(ui, "A level from a picture", ui.px(940), ui.px(600));
  ui.painter.text(rect.cut_top(ui.px(34)).cut_top(ui.px(20)),
                  "Choose a kind, and click one such cell. All cells that look the same follow.",
                  ui.theme.muted);
  const Grid& level = state.level.get(dialog.names, [&] {
    ++state.previews_made;
    return level_in(*dialog.cut, dialog.names);
  });
  const int unknown = level.count(kUnknown);
  Rect beside_answers = Rect(rect).cut_bottom(ui.px(30));
  const bool is_accepted = draw_answers(ui, rect, {"Open"}, false).has_value();
  ui.painter.text(beside_answers.cut_left(ui.px(170)), "Width of a cell, in pixels", ui.theme.text);
  const bool is_entered =
      text_field(ui.painter, "size", beside_answers.cut_left(ui.px(70)), dialog.cell_size)
          .was_entered;
  beside_answers.cut_left(ui.px(8));
  if (button(ui.painter, "cut", beside_answers.cut_left(ui.px(90)), "Cut Again") || is_entered)
    ui.ask([cut = dialog.cut_again, size = dialog.cell_size](Workbench&) { cut(size); });

  Rect column = rect.cut_right(ui.px(230));
  rect.cut_right(ui.px(16));
  draw_brushes(ui, column, dialog);
  column.cut_top(ui.px(10));
  const bool is_whole = unknown == 0 && level.count(kPlayer) > 0;
  ui.painter.text(column.cut_bottom(ui.px(28)),
                  unknown > 0 ? counted(unknown, "cell") + " to name"
                              : fmt::format("{}, {}, {}", counted(level.count(kPlayer), "player"),
                                            counted(level.count(kBox), "box"),
                                            counted(level.count(kGoal), "goal")),
                  is_whole ? ui.theme.good : ui.theme.warning, Font::Text, Align::Centre);
  const Texture& preview = state.picture.get(state.previews_made, [&] {
    return ui.art.thumbnail(level, column, static_cast<int>(ui.px(28)));
  });
  if (preview.name() != 0) ui.painter.image(preview, column.fitted(preview.size()));
  draw_cut_picture(ui, rect, dialog, state);
  if (is_accepted && is_whole) {
    ui.ask_to_close_dialog();
    ui.ask([then = dialog.then, level](Workbench&) { then(level); });
  }
}

void draw_dialog(const Ui& ui, FaultPictures& dialog, DialogState& state) {
  const probe::GameFault& fault = *dialog.fault;
  Rect rect = draw_card(ui, fault.kind, ui.px(1080), ui.px(500));
  if (draw_answers(ui, rect, {"Step Through It"})) {
    ui.ask_to_close_dialog();
    ui.ask([then = dialog.step_through](Workbench&) { then(); });
  }
  std::string text = fault.message;
  append_line(text, fmt::format("When: {}. Keys: {}", fault.when(), fault.keys));
  rect.cut_top(ui.painter.paragraph(rect, text, ui.theme.text) + ui.px(10));
  const float width = std::floor(rect.width() / 3);
  const auto next_place = [&](std::string_view caption) {
    Rect place = rect.cut_left(width).inset(ui.px(6), 0);
    ui.painter.text(place.cut_top(ui.px(26)), caption, ui.theme.text, Font::Bold, Align::Centre);
    return place;
  };
  const auto draw_shot = [&](Rect place, const Screenshot& shot, Memo<Screenshot, Texture>& memo) {
    if (!shot) return guidance(ui.painter, place, "The game showed nothing.\n" + fault.output);
    const Texture& texture = memo.get(shot, [&] { return ui.art.picture(*shot); });
    ui.painter.image(texture, place.fitted(texture.size()));
  };
  draw_shot(next_place("Before"), fault.picture_before, state.screenshots[0]);
  const Rect middle = next_place("Expected");
  const Texture& expected = state.picture.get(
      0, [&] { return ui.art.thumbnail(fault.expected, middle, static_cast<int>(ui.px(40))); });
  if (expected.name() != 0) ui.painter.image(expected, middle.fitted(expected.size()));
  draw_shot(next_place("After"), fault.picture_after, state.screenshots[1]);
}

}  // namespace sokoscope
