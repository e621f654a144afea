#include "tools/workbench/ui/map/map_view.h"

#include <fmt/core.h>

#include <set>

#include "core/map/map_picture.h"
#include "core/text/display.h"
#include "tools/picture/map_colours.h"
#include "tools/workbench/map/explored_level.h"

namespace sokoscope {
namespace {

constexpr double kMapZoomStep = 1.4;

std::span<const MapPath> attempts_on_map(const Ui& ui) {
  const MapPaths* const attempts = ui.bench.map.attempts();
  return attempts != nullptr ? std::span(attempts->paths) : std::span<const MapPath>();
}

/// Pixels of the screen for one of a MapPicture.
float map_scale(const Ui& ui) { return ui.px(100) / 100; }

ImVec2 on_screen(const Ui& ui, Rect plot, MapPoint point) {
  return {plot.left + static_cast<float>(point.x) * map_scale(ui),
          plot.top + static_cast<float>(point.y) * map_scale(ui)};
}

MapPoint in_picture(const Ui& ui, ImVec2 pixels) {
  return {pixels.x / map_scale(ui), pixels.y / map_scale(ui)};
}

void draw_map_marks(const Ui& ui, Rect plot, std::span<const MapMark> marks) {
  for (const MapMark& mark : marks) {
    const Colour colour = colour_of(mark.ink, ui.theme.tiles).faded(mark.opacity);
    const ImVec2 at = on_screen(ui, plot, mark.at);
    const ImVec2 to = on_screen(ui, plot, mark.to);
    const float size = static_cast<float>(mark.size) * map_scale(ui);
    switch (mark.shape) {
      case MapMark::Shape::Line: ui.painter.line(at, to, colour, size); break;
      case MapMark::Shape::Bar: {
        const float left = std::round(at.x);
        const float width = std::max(1.F, std::round(to.x - at.x));
        ui.painter.fill({left, at.y, left + width, to.y}, colour, width > ui.px(6) ? ui.px(2) : 0);
        break;
      }
      case MapMark::Shape::Dot: ui.painter.disc(at, size, colour); break;
      case MapMark::Shape::Ring: ui.painter.ring(at, size, colour, 1.5F * map_scale(ui)); break;
      case MapMark::Shape::Text:
        ui.painter.text(Rect::at(at, 0, 0).centred(ui.px(80), ui.px(16)), mark.text, colour,
                        Font::Small, Align::Centre);
        break;
    }
  }
}

Remark prospect_remark(const LevelMap& map, int position) {
  if (map.graph().is_win(position)) return {"A win", Tone::Good};
  if (map.prospect(position) == Prospect::Lost) return {"Lost", Tone::Bad};
  if (map.prospect(position) == Prospect::Unknown) return {"Unknown", Tone::Plain};
  const bool is_exact = map.is_complete() || map.is_on_shortest_way(position);
  return {fmt::format("Wins in {}{}", is_exact ? "" : "at most ",
                      counted(map.pushes_to_win(position), "push")),
          Tone::Good};
}

std::string facts_of_position(const LevelMap& map, int position, std::span<const MapPath> paths) {
  constexpr std::size_t kMostNamed = 2;
  const int depth = map.graph().depth(position);
  std::string text = depth == 0 ? "The start." : counted(depth, "push") + " from the start.";
  if (std::ranges::binary_search(map.must_pass(), position)) {
    text += " Every solution passes here.";
  } else if (depth > 0 && map.is_on_shortest_way(position)) {
    text += " On a shortest way.";
  }
  std::set<std::string_view> names;
  for (const MapPath& path : paths) {
    if (depth > 0 && std::ranges::count(path.positions, position) > 0) names.insert(path.name);
  }
  if (names.size() > kMostNamed)
    return text + "\n" + counted(names.size(), "replay") + " came here.";
  for (const std::string_view name : names) text += "\nIn " + shortened(name, 40);
  return text;
}

/// Cuts the legend off the bottom of `side`.
void draw_map_legend(const Ui& ui, Rect& side, const LevelMap& map) {
  std::vector<MapLegendEntry> legend = legend_of(map, attempts_on_map(ui));
  legend.push_back({MapInk::Game, ui.mode() == Mode::Play ? "your game" : "this replay"});
  Rect rows = side.cut_bottom(ui.px(18) * static_cast<float>(legend.size()));
  for (const auto& [ink, text] : legend) {
    Rect row = rows.cut_top(ui.px(18));
    ui.painter.disc(row.cut_left(ui.px(10)).centre(), ui.px(4),
                    colour_of(ink, ui.theme.tiles).faded(opacity_of(ink)));
    row.cut_left(ui.px(7));
    ui.painter.text(row, text, ui.theme.muted, Font::Small);
  }
}

/// Cuts a button off the right of `strip`.
bool map_button(const Ui& ui, Rect& strip, const char* id, std::string_view label,
                std::string_view tip = {}) {
  const Rect rect = strip.cut_right(button_width(ui.painter, label));
  strip.cut_right(ui.px(6));
  return button(ui.painter, id, rect, label, Look::Plain, tip);
}

void draw_map_status(const Ui& ui, Rect strip) {
  const MapTab& tab = ui.bench.map;
  if (tab.is_exploring()) {
    if (map_button(ui, strip, "stop map", "Stop", "Show what has been found")) {
      ui.ask([](Workbench& bench) { bench.map.stop(); });
    }
    ui.painter.text(strip, "Exploring… " + counted(tab.positions_so_far(), "position"),
                    ui.theme.muted);
    return;
  }
  if (tab.explored() == nullptr) return;
  if (tab.can_explore_further() && map_button(ui, strip, "further", "Explore Further")) {
    ui.ask([](Workbench& bench) { bench.map.explore_further(); });
  }
  const LevelMap& map = *tab.explored()->map;
  ui.painter.text(strip, summary_of(map), map.is_complete() ? ui.theme.text : ui.theme.warning);
}

}  // namespace

class MapView::Plot {
 public:
  /// Returns the position that is pointed at.
  std::optional<int> draw(const Ui& ui, Rect rect, const ExploredLevel& explored);
  void draw_side(const Ui& ui, Rect side, const LevelMap& map, std::optional<int> pointed);

 private:
  void move_camera(const Ui& ui, const MapPicture& picture, MapPoint pointer, MapPoint size,
                   Touch state);

  MapCamera camera_;
  float zoom_ = 1;  ///< the View's, as last seen or asked for
  Memo<std::tuple<int, MapCamera, MapPoint>, std::vector<MapMark>> marks_;
  Memo<std::tuple<int, int, int, float, float>, Texture> board_;
  Memo<std::pair<int, int>, std::string> facts_;
};

/// The View's zoom follows the camera, so that its keys and menu items work here too.
void MapView::Plot::move_camera(const Ui& ui, const MapPicture& picture, MapPoint pointer,
                                MapPoint size, Touch state) {
  const ImGuiIO& io = ImGui::GetIO();
  const float asked = ui.view().zoom;
  if (asked != zoom_) {
    camera_ = asked <= 1 ? MapCamera() : picture.zoomed({size.x / 2, size.y / 2}, asked / zoom_);
  } else if (state.is_hovered && io.MouseWheel != 0) {
    camera_ = picture.zoomed(pointer, std::pow(kMapZoomStep, io.MouseWheel));
  } else if (state.is_held && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    camera_ = picture.dragged(in_picture(ui, io.MouseDelta));
  }
  // Any zoom will do that is above 1 while the camera's is, and that leaves the keys room.
  zoom_ = camera_.zoom == MapCamera().zoom ? 1 : 2;
  if (zoom_ != asked) ui.ask([zoom = zoom_](Workbench& bench) { bench.shell.view.zoom = zoom; });
}

std::optional<int> MapView::Plot::draw(const Ui& ui, Rect rect, const ExploredLevel& explored) {
  const MapTab& tab = ui.bench.map;
  const Clip clip(rect);
  const MapPoint size = in_picture(ui, {rect.width(), rect.height()});
  const ImVec2 mouse = ImGui::GetMousePos();
  const MapPoint pointer = in_picture(ui, {mouse.x - rect.left, mouse.y - rect.top});
  const Touch state = touch("map", rect);
  move_camera(ui, {*explored.map, explored.layout, size, camera_}, pointer, size, state);

  const MapPicture picture(*explored.map, explored.layout, size, camera_);
  draw_map_marks(ui, rect, marks_.get({tab.revision(), camera_, size}, [&] {
    return picture.marks(attempts_on_map(ui), tab.game() ? tab.game()->paths.data() : nullptr);
  }));
  ui.painter.landmark("map of positions", rect);
  if (const std::optional<int> current = tab.current_position()) {
    const ImVec2 at = on_screen(ui, rect, picture.point_of(*current));
    ui.painter.disc(at, ui.px(7), ui.theme.sunken);
    ui.painter.disc(at, ui.px(5), ui.theme.tiles.player);
    ui.painter.landmark("current position", Rect::at(at, 0, 0).inset(-ui.px(5)));
  }
  const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
  if (!state.is_hovered || dragged.x != 0 || dragged.y != 0) return std::nullopt;
  const std::optional<int> pointed = picture.position_at(pointer);
  if (!pointed) return pointed;
  draw_map_marks(ui, rect, picture.marks_around(*pointed));
  if (state.was_clicked) {
    ui.ask([position = *pointed](Workbench& bench) { bench.map.play_from(position); });
  }
  return pointed;
}

void MapView::Plot::draw_side(const Ui& ui, Rect side, const LevelMap& map,
                              std::optional<int> pointed) {
  const MapTab& tab = ui.bench.map;
  const Clip clip(side);
  ui.painter.fill(side, ui.theme.panel, ui.px(7));
  side = side.inset(ui.px(12), ui.px(10));
  draw_map_legend(ui, side, map);
  const float height = std::min(side.width(), std::max(ui.px(48), side.height() - ui.px(104)));
  const Rect frame = side.cut_top(height);
  const Texture& board =
      board_.get({pointed ? tab.revision() : ui.session().revision(), pointed.value_or(-1),
                  ui.art.revision(), frame.width(), height},
                 [&] {
                   const PositionGraph& graph = map.graph();
                   const Grid grid = pointed ? graph.board().grid_of(graph.position_of(*pointed))
                                             : ui.session().shown().grid;
                   return ui.art.thumbnail(grid, frame, static_cast<int>(ui.px(28)));
                 });
  if (board.name() != 0) ui.painter.image(board, frame.fitted(board.size()));
  side.cut_top(ui.px(6));

  const Clip above_legend(side);
  const std::optional<int> position = pointed ? pointed : tab.current_position();
  if (position) {
    // A walk since then may have left the position, and lost the level.
    if (!pointed && map.graph().board().uses(kSlides | kDoors)) {
      ui.painter.text(side.cut_top(ui.px(16)),
                      *position == 0 ? "At the start:" : "Right after the last push:",
                      ui.theme.muted, Font::Small);
    }
    const Remark remark = prospect_remark(map, *position);
    ui.painter.text(side.cut_top(ui.px(22)), remark.text, ui.colour_of(remark.tone));
    const std::string& facts = facts_.get({tab.revision(), *position}, [&] {
      return facts_of_position(map, *position, attempts_on_map(ui));
    });
    side.cut_top(ui.painter.paragraph(side, facts, ui.theme.muted, Font::Small));
  } else if (tab.game() != nullptr) {
    ui.painter.text(side.cut_top(ui.px(22)), "Beyond the map", ui.theme.muted);
  }
}

MapView::MapView() : plot_(std::make_unique<Plot>()) {}
MapView::~MapView() = default;

void MapView::draw(const Ui& ui, Rect rect) {
  const MapTab& tab = ui.bench.map;
  if (!tab.failure().empty()) {
    return guidance(ui.painter, rect, "This level has no map: " + tab.failure() + '.');
  }
  rect = rect.inset(ui.px(15), 0);
  draw_map_status(ui, rect.cut_top(ui.px(36)).inset(0, ui.px(4)));
  const ExploredLevel* const explored = tab.explored();
  if (explored == nullptr) return;
  ui.painter.text(rect.cut_bottom(ui.px(26)),
                  "Columns count pushes from the start. Scroll to unfold a bar, drag to move, "
                  "click to play from there.",
                  ui.theme.muted, Font::Small);
  const Rect side = rect.cut_right(std::min(ui.px(204), std::round(rect.width() / 2)));
  rect.cut_right(ui.px(8));
  if (rect.empty()) return;
  plot_->draw_side(ui, side, *explored->map, plot_->draw(ui, rect, *explored));
}

}  // namespace sokoscope
