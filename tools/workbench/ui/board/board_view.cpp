#include "tools/workbench/ui/board/board_view.h"

#include <fmt/format.h>

#include "core/text/display.h"
#include "tools/picture/export.h"
#include "tools/workbench/ui/board/design_strip.h"
#include "tools/workbench/ui/board/game_controls.h"
#include "tools/workbench/ui/board/heat_map.h"
#include "tools/workbench/ui/board/marks.h"
#include "tools/workbench/ui/board/push_marks.h"

namespace sokoscope {
namespace {

std::string caption_of(const std::string& name, const Frames& frames, int frame) {
  return fmt::format("{} · move {} / {}, push {} / {}", name, grouped(frame),
                     grouped(frames.last_frame()), grouped(frames.pushes_until(frame)),
                     grouped(frames.push_frames().size()));
}

}  // namespace

void BoardView::draw(const Ui& ui, Rect rect) {
  const Grid& grid = ui.session().shown().grid;
  const bool is_editing = ui.mode() == Mode::Edit;
  const std::vector<Cell> differences = draw_other_board(ui, rect);
  const Clip clip(rect);
  follow_attention(ui, camera_.look(ui, rect, grid, is_editing ? 1 : 0));
  const Geometry geometry = camera_.look(ui, rect, grid, is_editing ? 1 : 0);
  is_editing ? draw_canvas(ui, geometry) : draw_game(ui, geometry);
  mark_cells(ui, geometry, differences, ui.theme.warning);
  if (!stroke_) {
    const Tone tone = ui.headline.remark.tone;
    mark_cells(ui, geometry, ui.headline.cells,
               tone == Tone::Plain ? ui.theme.accent : ui.colour_of(tone));
    if (!is_editing) draw_guides(ui, geometry);
  }
  if (const std::optional<Cell> cell = ui.view().hovered) {
    ui.painter.outline(geometry.rect_of(*cell), ui.theme.text.faded(0.6F), ui.px(3), ui.px(1.5F));
  }
  draw_push_marks(ui, geometry);
  draw_coordinates(ui, geometry, grid);
  ui.painter.landmark("board", geometry.rect_of(Region::of(grid)));
  take_pointer(ui, geometry);
}

/// Takes the right half of `rect`, and returns the cells in which two replays differ.
std::vector<Cell> BoardView::draw_other_board(const Ui& ui, Rect& rect) {
  const Session& session = ui.session();
  const trace::Trace* const trace = session.trace();
  const Comparison* const comparison = ui.comparison();
  const bool is_comparing = comparison != nullptr;
  if (!is_comparing && (trace == nullptr || trace->faults().empty())) return {};

  const trace::Fault* const fault = is_comparing ? nullptr : trace->fault_at(session.frame());
  const int frame = is_comparing ? comparison->other_frame_at(ui.bench.navigator.position()) : 0;
  const BoardPicture::Key key{session.revision(), is_comparing ? comparison->id() : 0, frame};
  const Grid& other = other_picture_.show(key, [&] {
    if (is_comparing) return comparison->other().grid_at(frame);
    return fault != nullptr ? fault->expected : session.shown().grid;
  });
  if (is_comparing) {
    Rect strip = rect.cut_bottom(ui.px(30)).centred(button_width(ui.painter, "Align by Push") +
                                                        button_width(ui.painter, "Stop Comparing") +
                                                        ui.px(5),
                                                    ui.px(24));
    action_button(ui, strip, ActionId::AlignByPush, Look::Quiet);
    action_button(ui, strip, ActionId::StopComparing, Look::Quiet);
  }
  Rect half = rect.cut_right(std::floor(rect.width() / 2));
  const auto caption = [&](Rect& pane, const std::string& text) {
    ui.painter.text(pane.cut_top(ui.px(24)).inset(ui.px(8), 0), text, ui.theme.text, Font::Text,
                    Align::Centre);
  };
  caption(rect, is_comparing ? caption_of("This replay", session.frames(), session.frame())
                             : "Actual: your game");
  caption(half, is_comparing ? caption_of(comparison->name(), comparison->other(), frame)
                             : "Expected: by the rules");
  if (other.empty()) {
    guidance(ui.painter, half,
             "There is no valid frame before this one to work out the expected board from.");
    return {};
  }
  const Clip clip(half);
  const Geometry geometry = Camera(camera_).look(ui, half, other, 0);
  const Direction facing = is_comparing ? facing_at(comparison->other(), frame)
                                        : facing_at(session.frames(), session.frame());
  other_picture_.draw_ground(ui, geometry, facing);
  other_picture_.draw_pieces(ui, geometry, {facing});
  const std::vector<Cell>& cells =
      differences_.get(key, [&] { return changed_cells(session.shown().grid, other); });
  mark_cells(ui, geometry, cells, is_comparing ? ui.theme.warning : ui.theme.good);
  draw_coordinates(ui, geometry, other);
  return is_comparing ? cells : std::vector<Cell>{};
}

void BoardView::draw_game(const Ui& ui, const Geometry& geometry) {
  const Session& session = ui.session();
  PieceAnimation::Moment moment = animation_.advance(ui, ImGui::GetIO().DeltaTime);
  if (BoardPicture::is_dense(geometry, session.shown().grid)) moment.frame = session.frame();
  picture_.show({session.revision(), moment.frame, -1}, [&] {
    return moment.frame == session.frame() ? session.shown().grid
                                           : session.frames().grid_at(moment.frame);
  });
  picture_.draw_ground(ui, geometry, moment.motion.facing, moment.is_animated);
  draw_heat(ui, geometry);
  draw_floor_overlays(ui, geometry);
  picture_.draw_pieces(ui, geometry, moment.motion);
  if (moment.frame == session.frame()) draw_piece_symbols(ui, geometry);
  draw_top_overlays(ui, geometry);
  draw_heat_marks(ui, geometry);
  if (geometry.tile < ui.px(8)) mark_cells(ui, geometry, session.shown().players, ui.theme.accent);
}

void BoardView::draw_canvas(const Ui& ui, const Geometry& geometry) {
  const Session& session = ui.session();
  const EditActivity& editor = *ui.bench.navigator.activity<EditActivity>();
  const Grid& grid = session.level().grid;
  Geometry grown = geometry;
  std::optional<Region> selection = editor.selection();
  if (stroke_) {
    const StrokeResult& drawn = drawn_.get({session.revision(), stroke_revision_}, [&] {
      return with_stroke(grid, editor.selection(), editor.tools(), *stroke_);
    });
    picture_.show({session.revision(), 0, stroke_revision_}, [&] { return drawn.level.grid; });
    grown.origin = geometry.rect_of(Cell{-drawn.level.shift.row, -drawn.level.shift.column}).min();
    selection = drawn.selection;
  } else {
    picture_.show({session.revision(), 0, -1}, [&] {
      return ui.bench.board.has_own_game()
                 ? external::with_own_symbols(grid, session.level().source.strays)
                 : grid;
    });
  }
  const Rect sheet = geometry.rect_of(Region::of(grid));
  ui.painter.fill(sheet, ui.theme.panel.faded(0.7F));
  if (!BoardPicture::is_dense(geometry, grid)) {
    const Region visible = geometry.visible(grid);
    // The dots go one cell past the edge, but not where the coordinates stand.
    const int before = ui.view().overlays.has(Overlay::Coordinates) ? 0 : 1;
    for_each_cell({{visible.corner.row - before, visible.corner.column - before},
                   visible.height + before + 1,
                   visible.width + before + 1},
                  [&](Cell cell) {
                    ui.painter.fill(geometry.rect_of(cell).centred(ui.px(2), ui.px(2)),
                                    ui.theme.faint);
                  });
  }
  picture_.draw_ground(ui, grown, Direction::Down);
  if (!stroke_) draw_heat(ui, geometry);
  if (!stroke_) draw_floor_overlays(ui, geometry);
  picture_.draw_pieces(ui, grown, {});
  if (!stroke_) draw_top_overlays(ui, geometry);
  if (!stroke_) draw_heat_marks(ui, geometry);
  if (!stroke_) draw_design_marks(ui, geometry);
  if (selection) {
    ui.painter.fill(grown.rect_of(*selection), ui.theme.accent.faded(0.18F));
    ui.painter.outline(grown.rect_of(*selection), ui.theme.accent, 0, ui.px(2));
  }
}

void BoardView::follow_attention(const Ui& ui, const Geometry& geometry) {
  const Finding* const marked = ui.bench.board.marked_finding();
  const std::vector<Cell>& cells = marked != nullptr ? marked->cells : ui.session().shown().players;
  const std::optional<Cell> cell = cells.empty() ? std::nullopt : std::optional(cells.front());
  const bool has_moved = std::exchange(followed_, cell) != cell;
  if (cell && has_moved && ui.mode() != Mode::Edit) camera_.follow(geometry, *cell);
}

void BoardView::take_pointer(const Ui& ui, const Geometry& geometry) {
  const Touch state = touch("board", geometry.viewport, ImGuiButtonFlags_MouseButtonMask_);
  if (!ImGui::IsMousePosValid() || ui.mode() != Mode::Edit) stroke_.reset();
  if (!ImGui::IsMousePosValid()) return;
  const Rect& viewport = geometry.viewport;
  const ImVec2 pointer = ImGui::GetMousePos();
  const Cell cell =
      geometry.cell_at({std::min(std::max(pointer.x, viewport.left), viewport.right),
                        std::min(std::max(pointer.y, viewport.top), viewport.bottom)});
  const Mode mode = ui.mode();
  const bool is_on_board = state.is_hovered && ui.session().shown().grid.contains(cell);
  if (is_on_board || (state.is_hovered && mode == Mode::Edit)) ui.requests.hovered = cell;
  if (state.is_hovered) take_wheel(ui, geometry);

  const ImGuiMouseButton inspects =
      mode == Mode::Play ? ImGuiMouseButton_Right : ImGuiMouseButton_Left;
  if (state.is_held && (ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                        (mode != Mode::Edit && ImGui::IsMouseDragging(inspects)))) {
    camera_.pan(ImGui::GetIO().MouseDelta);
  }
  if (mode == Mode::Edit) return take_stroke(ui, cell, state);
  if (!is_on_board) return;
  const ImVec2 dragged = ImGui::GetMouseDragDelta(inspects);
  if (state.was_clicked && ImGui::IsMouseReleased(inspects) && dragged.x == 0 && dragged.y == 0) {
    ui.ask_select(cell);
  }
  if (mode != Mode::Play) return;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    ui.ask_activity<PlayActivity>(with(&PlayActivity::press_cell, cell));
  }
  if (state.was_clicked && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
    ui.ask_activity<PlayActivity>(with(&PlayActivity::release_cell, cell));
  }
}

void BoardView::take_stroke(const Ui& ui, Cell cell, const Touch& state) {
  const bool erases = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if (!stroke_ && state.is_held && (erases || ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
    stroke_ = Stroke{{cell}, erases, ImGui::GetIO().KeyShift};
    ++stroke_revision_;
  }
  if (!stroke_) return;
  if (stroke_->path.back() != cell) {
    stroke_->path.push_back(cell);
    ++stroke_revision_;
  }
  if (state.is_held) return;
  ui.ask_activity<EditActivity>(with(&EditActivity::draw, *stroke_));
  stroke_.reset();
}

void BoardView::take_wheel(const Ui& ui, const Geometry& geometry) {
  const float turn = ImGui::GetIO().MouseWheel;
  if (turn == 0) return;
  if (ImGui::GetIO().KeyCtrl || ui.mode() == Mode::Edit) {
    return camera_.zoom_at(ui, geometry, ImGui::GetMousePos(), std::pow(1.2F, turn));
  }
  wheel_ += turn;
  const int steps = static_cast<int>(wheel_);
  wheel_ -= steps;
  if (steps != 0) ui.ask_seek(ui.bench.navigator.position() - steps);
}

}  // namespace sokoscope
