#pragma once

#include <tuple>

#include "core/replay/branch_tree.h"
#include "tools/picture/tile_map.h"
#include "tools/workbench/board/overlays.h"
#include "tools/workbench/model/actions.h"
#include "tools/workbench/navigation/headline.h"
#include "tools/workbench/ui/common/art.h"
#include "tools/workbench/ui/kit/controls.h"
#include "tools/workbench/ui/kit/memo.h"

namespace sokoscope {

/// What the selected cell has been through.
struct CellTimeline {
  std::vector<int> frames;  ///< that changed the cell
  std::vector<int> pushes;  ///< that moved the box which stood there when it was selected
  std::vector<Cell> trail;  ///< of that box
  replay::BoxOrigin box;
};

/// Data that several panels derive from the workbench, cached by revision.
class Derived {
 public:
  const std::vector<CellSurvey>& survey(const Workbench& bench);
  const CellTimeline& timeline(const Workbench& bench);

  /// Needs a session with a history.
  const std::vector<replay::BranchNode>& branch_tree(const Workbench& bench);
  const HallOfFame& hall(const Workbench& bench);

  /// Of the frame that is shown.
  const TileMap& tiles(const Workbench& bench);

  /// "red box on ice", "door, shut".
  std::string description(const Workbench& bench, Cell cell);

  /// Only in the editor.
  const std::vector<std::string>& offered_labels(const Workbench& bench);

 private:
  Memo<std::pair<int, Overlays>, std::vector<CellSurvey>> survey_;
  Memo<std::pair<int, std::optional<SelectedCell>>, CellTimeline> timeline_;
  Memo<int, std::vector<replay::BranchNode>> branch_tree_;
  Memo<std::tuple<int, const Document*, int>, HallOfFame> hall_;
  Memo<std::pair<int, const Grid*>, std::optional<TileMap>> tiles_;
  Memo<std::pair<int, std::string>, std::vector<std::string>> labels_;
};

/// What the panels ask for in one frame.
struct Requests {
  std::vector<DeferredCommand> commands;
  std::optional<Cell> hovered;
  std::optional<DocumentId>
      pointed_pack;  ///< in the level list, where dragged levels can be dropped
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

  const Session& session() const { return bench.board.session(); }
  const View& view() const { return bench.shell.view; }
  Mode mode() const { return bench.navigator.mode(); }
  Overlays overlays() const { return view().overlays_in(mode()); }

  /// Null unless two replays are being compared.
  const Comparison* comparison() const;

  float px(float length) const { return painter.px(length); }
  Colour colour_of(Tone tone) const;

  /// Carried out after the frame.
  void ask(DeferredCommand command) const { requests.commands.push_back(std::move(command)); }
  void ask_action(ActionId action) const;
  void ask_to_close_dialog() const;

  /// Calls `change` with the activity, if that is still of this kind by then.
  template <typename Kind, typename Change>
  void ask_activity(const Change& change) const {
    ask([change](Workbench& same) {
      if (Kind* const activity = same.navigator.activity<Kind>()) change(*activity);
    });
  }

  void ask_seek(int frame) const;
  void ask_select(Cell cell) const;
};

/// Buttons that take their label, keys and state from the action table. The first is cut off the
/// left of `strip`.
/// "3,4", for a table whose heading says that these are row and column.
std::string short_text_of(Cell cell);

void action_button(const Ui& ui, Rect& strip, ActionId id, Look look = Look::Plain,
                   std::string_view label = {});
void action_icon(const Ui& ui, Rect rect, ActionId id, Icon icon, Look look = Look::Plain);

/// "Undo (Ctrl+Z)".
std::string tip_of(ActionId id);

/// A tone by shape as well as colour.
void tone_mark(const Ui& ui, Rect rect, Tone tone);

/// Cuts a row of tabs off the top of `rect`. `chosen` follows a click. Returns what is left of the
/// strip.
Rect panel_tabs(const Ui& ui, const char* id, Rect& rect, std::span<const std::string> labels,
                int& chosen);

}  // namespace sokoscope
