#include "tools/workbench/board/session.h"

#include <algorithm>
#include <atomic>

#include "core/model/mechanics/mechanic.h"
#include "core/replay/cell_history.h"

namespace sokoscope {
namespace {

class StillFrame final : public Frames {
 public:
  explicit StillFrame(Grid grid) : grid_(std::move(grid)) {}

  int last_frame() const override { return 0; }
  Grid grid_at(int /*frame*/) const override { return grid_; }
  Transition transition_at(int /*frame*/) const override { return {}; }
  std::vector<CellChange> changes_at(int /*frame*/) const override { return {}; }
  std::span<const int> push_frames() const override { return {}; }

 private:
  Grid grid_;
};

int next_revision() {
  static std::atomic<int> last = 0;
  return ++last;
}

}  // namespace

Session::Session(Level level) : level_(std::move(level)) {
  level_.lists.clear();
  auto board = std::make_shared<const Board>(level_.grid);
  if (std::optional<Position> start = board->position_of(level_.grid)) {
    history_.emplace(std::move(board), std::move(*start));
  } else {
    still_ = std::make_shared<StillFrame>(level_.grid);
  }
  touch(true);
}

Session::Session(Level level, History history)
    : level_(std::move(level)), history_(std::move(history)) {
  touch(true);
}

Session::Session(std::shared_ptr<const trace::Trace> trace)
    : trace_(std::move(trace)), still_(trace_) {
  touch(true);
}

const Frames& Session::frames() const {
  if (history_) return history_->line();
  if (game_) return game_->line();
  return *still_;
}

std::shared_ptr<const Frames> Session::frames_snapshot() const {
  if (game_) return std::make_shared<external::GameLine>(game_->line());
  return history_ ? std::make_shared<Line>(history_->line()) : still_;
}

const ShownFrame& Session::shown() const {
  if (shown_) return *shown_;
  ShownFrame now{.grid = frames().grid_at(frame())};
  if (history_) {
    // A stray symbol plays as floor, but stays in sight while nothing stands on it.
    for (const Cell cell : level_.grid.find(kUnknown)) {
      if (now.grid[cell] == kFloor) now.grid[cell] = kUnknown;
    }
  }
  if (frame() > 0) {
    for (const CellChange& change : frames().changes_at(frame())) {
      now.changed.push_back(change.cell);
    }
    for (const Cell door : replay::doors_moved(frames(), frame())) now.changed.push_back(door);
    std::sort(now.changed.begin(), now.changed.end());
  }
  now.players = now.grid.find(kPlayer);
  now.boxes = now.grid.find(kBox);
  now.goals = now.grid.find(kGoal);
  now.placed = count_boxes(now.grid).placed;
  now.mechanics = history_ ? history_->board().mechanics() : mechanics_of(now.grid);
  now.is_deadlock_tested = !level_.is_in_doubt() && level_.grid.count(kUnknown) == 0 &&
                           replay::DeadlockWatch::can_judge(now.grid);
  if (now.is_deadlock_tested) now.deadlock = find_deadlock(now.grid);
  return shown_.emplace(std::move(now));
}

std::optional<Deadlock> Session::find_deadlock(const Grid& grid) const {
  // On a huge board the deeper tests would be felt between two keys.
  constexpr int kMostCellsForDeepTests = 5'000;
  const DeadlockKind deepest = std::ssize(grid.cells()) > kMostCellsForDeepTests
                                   ? DeadlockKind::Frozen
                                   : DeadlockKind::Corral;
  if (!history_) {
    if (!watch_) watch_ = std::make_shared<replay::DeadlockWatch>();
    return watch_->find(grid, deepest);
  }
  if (history_->is_solved() || (history_->board().is_classic() && grid.count(kBox) == 0))
    return std::nullopt;
  if (!finder_)
    finder_ = std::make_shared<DeadlockFinder>(history_->board(), history_->line().start());
  return finder_->find(history_->position(), deepest);
}

const Bookmark* Session::bookmark_at(int frame) const {
  if (!has_branches()) return nullptr;
  const std::vector<Bookmark>& bookmarks =
      game_ ? game_->branch().bookmarks : history_->branch().bookmarks;
  const auto found = std::ranges::find(bookmarks, frame, &Bookmark::frame);
  return found != bookmarks.end() ? &*found : nullptr;
}

void Session::touch(bool frames_differ) {
  shown_.reset();
  revision_ = next_revision();
  if (id_ == 0) id_ = revision_;
  if (frames_differ) frames_revision_ = revision_;
}

void Session::seek(int frame) {
  if (game_) {
    const int before = this->frame();
    game_->seek(frame);
    if (before != this->frame()) touch(false);
    return;
  }
  frame = std::clamp(frame, 0, frames().last_frame());
  if (frame == this->frame()) return;
  if (history_) history_->seek(frame);
  trace_frame_ = frame;
  touch(false);
}

int Session::branch_count() const {
  return static_cast<int>(game_ ? game_->branches().size() : history_->branches().size());
}

BranchView Session::branch(int index) const {
  if (game_) {
    const external::GameBranch& own = game_->branches()[index];
    return {game_->title_of_branch(index), own.line, own.bookmarks, own.line.fault().has_value(),
            own.line.ends_won()};
  }
  const Branch& own = history_->branches()[index];
  return {title_of_branch(*history_, index), own.line, own.bookmarks,
          own.line.illegal().has_value(), own.line.ends_solved()};
}

Level Session::level_with_moves(CursorMark mark) const {
  return game_ ? game_->saved_in(level_, mark) : with_history(level_, *history_, mark);
}

bool Session::holds_moves() const {
  if (game_) return !game_->line().moves().empty() || game_->branch().kept || branch_count() > 1;
  return history_ && (history_->line().last_frame() > 0 || history_->branch().kept ||
                      history_->branches().size() > 1);
}

void Session::order_for_saving() {
  const std::string& name =
      game_ ? game_->branches().front().name : history_->branches().front().name;
  const bool is_stored_attempt = !name.empty() && !branch(0).is_won;
  if (!source.empty() || is_stored_attempt || branch_index() == 0) return;
  game_ ? game_->put_branch_first() : history_->put_branch_first();
  touch(true);
}

void Session::mark_saved() {
  is_changed_ = false;
  was_saved_ = true;
  if (history_) history_->keep_branch();
  if (game_) game_->keep_branch();
}

void Session::set_texts(const Level& level) {
  level_.title = level.title;
  level_.author = level.author;
  level_.notes = level.notes;
}

void Session::set_doubts(const std::vector<Doubt>& doubts) {
  if (std::ranges::equal(level_.source.doubts, doubts, {}, &Doubt::message, &Doubt::message))
    return;
  level_.source.doubts = doubts;
  touch(true);
}

StepResult Session::play(Direction direction) {
  const bool is_redo = !is_at_end() && history_->line().moves()[frame()] == direction;
  const StepResult result = history_->play(direction);
  if (!is_legal(result)) return result;
  is_changed_ |= !is_redo;
  touch(!is_redo);
  return result;
}

void Session::move_cursor(const std::function<void(History&)>& change) {
  const int branch = history_->branch_index();
  change(*history_);
  touch(branch != history_->branch_index());
}

void Session::change_branches(const std::function<void(History&)>& change) {
  const auto shape = [&] {
    return std::pair(history_->branch_index(), history_->branches().size());
  };
  const auto before = shape();
  const int length = frames().last_frame();
  change(*history_);
  is_changed_ = true;
  touch(before != shape() || length != frames().last_frame());
}

void Session::show_branch(std::string name, const Moves& moves, int frame) {
  const auto has_these_moves = [&](const Branch& branch) {
    const Moves& legal = branch.line.moves();
    const Moves& tail = branch.line.unplayed();
    return legal.size() + tail.size() == moves.size() &&
           std::equal(legal.begin(), legal.end(), moves.begin()) &&
           std::equal(tail.rbegin(), tail.rend(), moves.rbegin());
  };
  const std::vector<Branch>& branches = history_->branches();
  int index = static_cast<int>(std::ranges::find_if(branches, has_these_moves) - branches.begin());
  if (index == std::ssize(branches)) {
    index = history_->add_branch(std::move(name), moves);
    is_changed_ = true;
  }
  history_->switch_branch(index, frame);
  touch(true);
}

}  // namespace sokoscope
