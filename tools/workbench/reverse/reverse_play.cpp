#include "tools/workbench/reverse/reverse_play.h"

#include <limits>
#include <utility>

namespace sokoscope {

void ReversePlay::open() {
  const Grid& level = board_.session().level().grid;
  if (!game_ || game_->level() != level) return show(ReverseGame::start(level));
  is_open_ = true;
  session_revision_ = board_.session().revision();
}

void ReversePlay::open_list(const MoveList& list) {
  show(ReverseGame::of_list(board_.session().level().grid, list));
  has_met_ = true;
}

void ReversePlay::show(Result<ReverseGame> game) {
  if (!game) return shell_.messages.error(game.error().text());
  game_ = std::move(*game);
  ++revision_;
  open();
}

void ReversePlay::move(Direction direction, bool pulls) {
  const int pulls_before = game_->pulls();
  if (!game_->move(direction, pulls)) return;
  if (game_->pulls() > pulls_before) has_met_ = false;
  ++revision_;
}

void ReversePlay::go_to(Cell cell) {
  if (is_open_ && game_->go_to(cell)) ++revision_;
}

void ReversePlay::seek(int frame) {
  if (!is_open_) return;
  game_->seek(frame);
  ++revision_;
}

void ReversePlay::update(bool may_meet) {
  const Session& session = board_.session();
  if (session.revision() != session_revision_) close();
  if (!may_meet || !game_ || has_met_ || session.history() == nullptr) return;
  const std::pair revisions(revision_, session.revision());
  if (std::exchange(compared_, revisions) == revisions || game_->level() != session.level().grid)
    return;
  const std::optional<ReverseGame::Meeting> meeting =
      game_->meeting(session.history()->line(), session.frame());
  if (!meeting) return;
  has_met_ = true;
  on_meeting_(*meeting);
}

ActionsOn<ReversePlay> ReversePlay::actions() {
  using Id = ActionId;
  using Self = ReversePlay;
  using Chords = std::vector<std::string_view>;
  const auto action = [](Id id, std::string_view label, Chords chords,
                         std::function<void(Self&)> run) {
    return ActionOn<Self>{id,
                          label,
                          std::move(chords),
                          std::move(run),
                          [](const Self& self) { return self.is_open_; },
                          kInReverse};
  };
  const auto pull = [](Direction direction) { return with(&Self::move, direction, true); };
  const auto walk = [](Direction direction) { return with(&Self::move, direction, false); };
  return {
      action(Id::PullUp, "Pull Up", {"Up", "W"}, pull(Direction::Up)),
      action(Id::PullLeft, "Pull Left", {"Left", "A"}, pull(Direction::Left)),
      action(Id::PullDown, "Pull Down", {"Down", "S"}, pull(Direction::Down)),
      action(Id::PullRight, "Pull Right", {"Right", "D"}, pull(Direction::Right)),
      action(Id::LetGoUp, "Step Up Without Pulling", {"Shift+Up", "Shift+W"}, walk(Direction::Up)),
      action(Id::LetGoLeft, "Step Left Without Pulling", {"Shift+Left", "Shift+A"},
             walk(Direction::Left)),
      action(Id::LetGoDown, "Step Down Without Pulling", {"Shift+Down", "Shift+S"},
             walk(Direction::Down)),
      action(Id::LetGoRight, "Step Right Without Pulling", {"Shift+Right", "Shift+D"},
             walk(Direction::Right)),
      action(Id::ReverseBack, "Reverse Game: Step Back", {"Ctrl+Z", "U"}, with(&Self::step, -1)),
      action(Id::ReverseForward, "Reverse Game: Step Forward", {"Ctrl+Y", "Space"},
             with(&Self::step, 1)),
      action(Id::ReverseStart, "Reverse Game: First Step", {"Home", "R"}, with(&Self::seek, 0)),
      action(Id::ReverseEnd, "Reverse Game: Last Step", {"End"},
             with(&Self::seek, std::numeric_limits<int>::max())),
      action(Id::LeaveReverse, "Leave the Reverse Game", {"Escape"}, &Self::close),
  };
}

}  // namespace sokoscope
