#include <algorithm>
#include <variant>

#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

std::optional<int> Navigator::mark_beside(int step) const {
  const Session& session = board_.session();
  std::optional<int> nearest;
  const auto consider = [&](std::optional<int> frame) {
    if (!frame || (*frame - position()) * step <= 0) return;
    if (!nearest || (*frame - *nearest) * step < 0) nearest = frame;
  };
  if (const trace::Trace* const trace = session.trace()) {
    const std::vector<trace::Fault>& faults = trace->faults();
    const auto from = std::ranges::lower_bound(faults, session.frame() + (step > 0 ? 1 : 0), {},
                                               &trace::Fault::frame);
    if (from != faults.end()) consider(from->frame);
    if (from != faults.begin()) consider(std::prev(from)->frame);
  }
  if (session.has_branches()) {
    const BranchView branch = session.branch(session.branch_index());
    for (const Bookmark& bookmark : branch.bookmarks) consider(bookmark.frame);
    if (branch.is_broken) consider(branch.frames.last_frame());
  }
  if (losing_move() != nullptr) consider(losing_move()->first_lost);
  if (viewer() != nullptr && viewer()->comparison())
    consider(viewer()->comparison()->first_difference());
  return nearest;
}

void Navigator::dismiss() {
  shell_.messages.dismiss_errors();
  shell_.view.shows_welcome = false;
  board_.clear_selection();
  std::visit([](auto& current) { current.dismiss(); }, activity_);
}

ActionsOn<Navigator> Navigator::actions() {
  using Id = ActionId;
  using Self = Navigator;
  const auto go_to_level = [](Self& self, int step) { self.show_level(*self.level_beside(step)); };
  const auto has_level = [](const Self& self, int step) {
    return self.level_beside(step).has_value();
  };
  const auto can_continue = [](const Self& self) {
    return self.has_any_game() && self.board_.session().is_won() && self.level_beside(1);
  };
  const auto go_to_mark = [](Self& self, int step) { self.seek(*self.mark_beside(step)); };
  const auto has_mark = [](const Self& self, int step) {
    return self.mark_beside(step).has_value();
  };
  const auto switch_replay = [](Self& self) {
    self.set_mode(self.mode() == Mode::Play ? Mode::Replay : Mode::Play);
  };
  const auto switch_edit = [](Self& self) {
    self.set_mode(self.mode() == Mode::Edit ? Mode::Play : Mode::Edit);
  };
  const auto switch_pack = [](Self& self) {
    self.set_mode(self.mode() == Mode::Pack ? Mode::Play : Mode::Pack);
  };
  const auto shows_pack = [](const Self& self) { return self.mode() == Mode::Pack; };
  const auto has_pack = [](const Self& self) { return self.board_.has_level(); };
  const auto go_to_end = [](Self& self) { self.seek(self.last_position()); };
  const auto has_frames = [](const Self& self) { return self.last_position() > 0; };
  const auto shows_dead_squares = [](const Self& self) {
    return self.shell_.view.overlays_in(self.mode()).has(Overlay::DeadSquares);
  };
  const auto toggle_dead_squares = [=](Self& self) {
    View& view = self.shell_.view;
    const bool is_on = !shows_dead_squares(self);
    self.mode() == Mode::Play ? void(view.dead_squares_in_play = is_on)
                              : view.overlays.set(Overlay::DeadSquares, is_on);
  };
  // A frame of a log becomes a level only on purpose: by a click on the tab, not by a key.
  const auto is_no_log = [](const Self& self) { return self.mode() != Mode::Trace; };
  return {
      {Id::NewPack, "New Pack", {"Ctrl+N"}, &Self::new_pack},
      {Id::Undo, "Undo", {"Ctrl+Z", "U", "Backspace", "Pad B"}, &Self::undo, &Self::can_undo},
      {Id::Redo, "Redo", {"Ctrl+Y", "Ctrl+Shift+Z", "Pad X"}, &Self::redo, &Self::can_redo},
      {Id::ToggleReverse,
       "Reverse Play",
       {"Ctrl+R"},
       &Self::toggle_reverse,
       [](const Self& self) { return self.board_.has_board(); },
       kOnBoard},
      {Id::PreviousLevel,
       "Previous Level",
       {"PageUp", "Pad LB"},
       with(go_to_level, -1),
       with(has_level, -1)},
      {Id::NextLevel,
       "Next Level",
       {"PageDown", "Pad RB"},
       with(go_to_level, 1),
       with(has_level, 1)},
      {Id::ContinueAfterWin,
       "Continue After a Win",
       {"Enter", "Pad A"},
       with(go_to_level, 1),
       can_continue,
       kInPlay},
      {Id::NextMark, "Next Fault or Mark", {"F8"}, with(go_to_mark, 1), with(has_mark, 1)},
      {Id::PreviousMark,
       "Previous Fault or Mark",
       {"Shift+F8"},
       with(go_to_mark, -1),
       with(has_mark, -1)},
      {Id::SwitchReplay, "Switch Play and Replay", {"Tab", "Pad Start"}, switch_replay, is_no_log},
      {Id::SwitchEdit, "Switch Edit and Play", {"E"}, switch_edit, is_no_log},
      {Id::ShowPack, "Show the Whole Pack", {"F3"}, switch_pack, has_pack, kInAny, shows_pack},
      {Id::PlaySelectedLevel,
       "Play the Selected Level",
       {"Enter"},
       switch_pack,
       shows_pack,
       kInPack},
      {Id::LastFrame, "Last Frame", {"End"}, go_to_end, has_frames, kInPlay | kInViewer},
      {Id::ShowDeadSquares,
       "Dead Squares",
       {"Ctrl+2"},
       toggle_dead_squares,
       {},
       kInAny,
       shows_dead_squares},
      {Id::Dismiss, "Dismiss Messages and Marks", {"Escape"}, &Self::dismiss},
  };
}

}  // namespace sokoscope
