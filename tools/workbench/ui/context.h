#pragma once

#include <tuple>

#include "tools/workbench/model/hall_of_fame.h"
#include "tools/workbench/model/headline.h"
#include "tools/workbench/model/workbench.h"
#include "tools/workbench/ui/art.h"
#include "tools/workbench/ui/kit/controls.h"
#include "tools/workbench/ui/kit/memo.h"

namespace sokoscope {

/// What the selected cell has been through.
struct CellStory {
  std::vector<int> frames;  ///< that changed the cell
  std::vector<int> pushes;  ///< that moved the box which stood there when it was selected
  std::vector<Cell> trail;  ///< of that box
};

/// Data that several panels derive from the workbench, cached by revision.
class Derived {
 public:
  const std::vector<CellSurvey>& survey(const Workbench& bench);
  const CellStory& story(const Workbench& bench);
  const HallOfFame& hall(const Workbench& bench);

 private:
  Memo<std::pair<int, Overlays>, std::vector<CellSurvey>> survey_;
  Memo<std::tuple<int, std::optional<Cell>, int>, CellStory> story_;
  Memo<std::tuple<int, int, int>, HallOfFame> hall_;
};

/// What the panels ask for in one frame.
struct Requests {
  std::vector<Command> commands;
  std::optional<Cell> hovered;
  bool is_animating = false;
};

/// All that a panel gets: state to read, means to draw, and a way to ask for changes.
struct Ui {
  const Workbench& bench;
  const Painter& painter;
  const Theme& theme;
  Art& art;
  Derived& derived;
  const Headline& headline;
  Requests& requests;

  float px(float length) const { return painter.px(length); }
  Colour colour_of(Tone tone) const;

  /// Carried out after the frame.
  void ask(Command command) const { requests.commands.push_back(std::move(command)); }
  void ask_action(std::string_view name) const;
  void ask_seek(int frame) const;
  void ask_select(Cell cell) const;
};

/// Buttons that take their label, keys and state from the action table. The first is cut off the
/// left of `strip`.
void action_button(const Ui& ui, Rect& strip, const char* name, Look look = Look::Plain,
                   std::string_view label = {});
void action_icon(const Ui& ui, Rect rect, const char* name, Icon icon, Look look = Look::Plain);

/// "Undo (Ctrl+Z)".
std::string tip_of(std::string_view action);

/// A tone by shape as well as colour.
void tone_mark(const Ui& ui, Rect rect, Tone tone);

/// Cuts a panel's tabs off the top of `rect`, and returns what is left of their strip.
Rect panel_tabs(const Ui& ui, const char* id, Rect& rect, std::span<const std::string> labels,
                int chosen, const std::function<void(Workbench&, int)>& choose);

template <typename Tab>
Rect panel_tabs(const Ui& ui, const char* id, Rect& rect, const std::vector<std::string>& labels,
                Tab View::*tab) {
  return panel_tabs(
      ui, id, rect, labels, static_cast<int>(ui.bench.view.*tab),
      [tab](Workbench& bench, int index) { bench.view.*tab = static_cast<Tab>(index); });
}

}  // namespace sokoscope
