#include "tools/workbench/ui/board/design_strip.h"

#include <fmt/core.h>

#include "core/model/mechanics/mechanic.h"
#include "core/text/display.h"
#include "tools/workbench/ui/board/board_picture.h"

namespace sokoscope {
namespace {

constexpr Colour kIdleColour = Colour::rgb(0xa66bf0);

std::string idle_text(const Designer& designer) {
  std::string text;
  if (!designer.idle_floor().empty())
    text = counted(std::ssize(designer.idle_floor()), "unneeded cell");
  if (!designer.idle_boxes().empty())
    text += (text.empty() ? "" : ", ") + counted(std::ssize(designer.idle_boxes()), "box") +
            " can stay put";
  return text;
}

void draw_rating(const Ui& ui, Rect row) {
  const Designer& designer = ui.bench.designer;
  Rect buttons =
      row.cut_right(button_width(ui.painter, "Suggest") + button_width(ui.painter, "Lock") +
                    button_width(ui.painter, "Pull") + ui.px(14));
  action_button(ui, buttons, ActionId::Suggest, Look::Plain, "Suggest");
  action_button(ui, buttons, ActionId::LockCells, Look::Plain, "Lock");
  action_button(ui, buttons, ActionId::ToggleReverse, Look::Plain, "Pull");
  row.cut_right(ui.px(8));

  if (const Mechanics used = ui.session().shown().mechanics; used != kClassic) {
    ui.painter.text(row,
                    "Difficulty is only for classic levels, and this one has " + names_of(used),
                    ui.theme.muted);
    return;
  }
  const BoardReview* const review = designer.review();
  const std::optional<Difficulty> difficulty =
      review != nullptr ? ui.bench.analysis.difficulty(*ui.bench.board.level()) : std::nullopt;
  if (review == nullptr || (review->solution.empty() && !difficulty)) {
    ui.painter.text(
        row, ui.bench.auto_review.is_running() ? "Rating…" : "Not rated: no solution is known",
        ui.theme.muted);
    return;
  }
  const std::string rating = !difficulty ? "Too large to rate"
                                         : "Difficulty " + figure_text(difficulty) +
                                               (difficulty->is_estimate ? " (an estimate)" : "");
  row.cut_left(ui.painter.text(row, rating, ui.theme.text) + ui.px(12));
  if (const std::string idle = idle_text(designer); !idle.empty()) {
    row.cut_left(ui.painter.text(row, idle, kIdleColour) + ui.px(8));
    if (!designer.idle_floor().empty())
      action_button(ui, row, ActionId::WallUpIdleFloor, Look::Plain, "Wall Up");
    row.cut_left(ui.px(6));
  }
  if (!review->is_proven_fewest) {
    ui.painter.text(row, "Too large to look for unneeded floor and boxes.", ui.theme.muted,
                    Font::Small);
  } else if (measured_figure(difficulty)) {
    ui.painter.text(row, explanation_of(*difficulty), ui.theme.muted, Font::Small);
  }
}

void draw_padlock(const Ui& ui, Rect cell) {
  const float unit = std::clamp(cell.width() / 12, 1.F, ui.px(3));
  const ImVec2 centre{cell.right - 3 * unit, cell.top + 3 * unit};
  ui.painter.fill(cell, ui.theme.sunken.faded(0.3F));
  ui.painter.ring(centre, 1.3F * unit, ui.theme.text, 0.6F * unit);
  ui.painter.fill(Rect::at({centre.x - 2 * unit, centre.y}, 4 * unit, 3 * unit), ui.theme.text,
                  unit / 2);
}

}  // namespace

void DesignStrip::draw(const Ui& ui, Rect& rect) {
  const Rect row = rect.cut_bottom(ui.px(36));
  ui.painter.fill(row, ui.theme.panel);
  draw_rating(ui, row.inset(ui.px(15), 0).moved(0, ui.px(4)).inset(0, ui.px(4)));
  const Designer& designer = ui.bench.designer;
  if (designer.is_suggesting() || !designer.suggestions().empty()) {
    draw_suggestions(ui, rect.cut_bottom(std::min(ui.px(132), std::floor(rect.height() / 2))));
  }
}

void DesignStrip::draw_suggestions(const Ui& ui, Rect rect) {
  const Designer& designer = ui.bench.designer;
  const std::vector<Generated>& suggestions = designer.suggestions();
  ui.painter.fill(rect, ui.theme.panel);
  rect.cut_top(ui.px(8));
  rect = rect.inset(ui.px(12), 0);
  if (icon_button(ui.painter, "drop-suggestions", rect.cut_right(ui.px(26)).cut_top(ui.px(26)),
                  Icon::Close, "Close the suggestions", Look::Quiet)) {
    ui.ask([](Workbench& bench) { bench.designer.drop_suggestions(); });
  }
  if (suggestions.empty()) return guidance(ui.painter, rect, "Looking for variants…");

  const float width =
      std::min(ui.px(160), std::floor(rect.width() / static_cast<float>(suggestions.size())));
  const Rect frame = Rect::at({}, width - ui.px(14), std::max(1.F, rect.height() - ui.px(42)));
  const std::vector<Texture>& pictures = pictures_.get(
      {designer.suggestions_revision(), ui.art.revision(), frame.width() * frame.height()}, [&] {
        std::vector<Texture> made;
        made.reserve(suggestions.size());
        for (const Generated& each : suggestions)
          made.push_back(ui.art.thumbnail(each.grid, frame, static_cast<int>(ui.px(14))));
        return made;
      });
  for (int index = 0; index < std::ssize(suggestions); ++index) {
    const Generated& variant = suggestions[index];
    Rect card = rect.cut_left(width).inset(ui.px(3), 0);
    ImGui::PushID(index);
    const Touch state = touch("suggestion", card);
    ImGui::PopID();
    if (state.was_clicked)
      ui.ask([index](Workbench& bench) { bench.designer.take_suggestion(index); });
    ui.painter.landmark(fmt::format("suggestion {}", index + 1), card);
    const bool is_taken = variant.grid == ui.session().level().grid;
    ui.painter.fill(card,
                    is_taken           ? ui.theme.selected
                    : state.is_hovered ? ui.theme.raised
                                       : ui.theme.sunken,
                    ui.px(6));
    card = card.inset(ui.px(4));
    ui.painter.text(card.cut_bottom(ui.px(15)), variant.change, ui.theme.muted, Font::Small,
                    Align::Centre);
    ui.painter.text(card.cut_bottom(ui.px(17)),
                    figure_text(variant.difficulty) + " · " + counted(variant.pushes, "push"),
                    ui.theme.text, Font::Small, Align::Centre);
    const Texture& picture = pictures[index];
    if (picture.name() != 0)
      ui.painter.image(picture, card.centred(picture.size().x, picture.size().y));
  }
}

void draw_design_marks(const Ui& ui, const Geometry& geometry) {
  const Designer& designer = ui.bench.designer;
  const Grid& grid = ui.session().level().grid;
  if (BoardPicture::is_dense(geometry, grid)) return;
  for_each_cell(geometry.visible(grid), [&](Cell cell) {
    const Rect rect = geometry.rect_of(cell);
    const auto is_among = [cell](const std::vector<Cell>& cells) {
      return std::binary_search(cells.begin(), cells.end(), cell);
    };
    if (is_among(designer.idle_floor())) {
      ui.painter.fill(rect, kIdleColour.faded(0.22F));
      ui.painter.line(rect.min(), rect.max(), kIdleColour.faded(0.6F), 1);
    }
    if (is_among(designer.idle_boxes()))
      ui.painter.outline(rect.inset(1), kIdleColour, rect.width() / 6, ui.px(3));
    if (designer.locked().contains(cell)) draw_padlock(ui, rect);
  });
}

}  // namespace sokoscope
