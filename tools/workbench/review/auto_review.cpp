#include "tools/workbench/review/auto_review.h"

#include "core/format/moves/moves.h"
#include "core/review/board_review.h"

namespace sokoscope {
namespace {

struct BoardToReview {
  std::shared_ptr<const Level> level;
  std::string solution;
};

BoardVerdict reviewed_verdict(const BoardToReview& board, const std::stop_token& stop) {
  const auto review = std::make_shared<const BoardReview>(review_board(
      board.level->grid, board.solution.empty() ? Moves() : parse_moves(board.solution)->moves,
      [&] { return limits_of({.nodes = kQuickReviewNodes}, stop); },
      [&] { return !stop.stop_requested(); }));
  if (review->solution.empty()) return {.review = review};
  return {Status::Solved, review->solution, review->pushes, review->is_proven_fewest, "", review};
}

}  // namespace

void AutoReview::update() {
  const std::optional<LevelRef> shown = board_.level();
  if (!shown || !changes_pack(navigator_.mode()) || analysis_.game() != nullptr) {
    job_ = {};
    return subject_.reset();
  }
  const bool is_whole_pack = navigator_.mode() == Mode::Pack;
  const std::tuple subject(shown->document, library_.revision(), is_whole_pack ? -1 : shown->index);
  if (subject_ == subject) return;
  job_ = {};
  if (!(is_whole_pack ? analysis_.summary(shown->document).is_linted : analysis_.is_linted(*shown)))
    return;
  subject_ = subject;

  const Document& pack = library_.document(shown->document);
  std::vector<BoardToReview> boards;
  for (int index = is_whole_pack ? 0 : shown->index;
       index < (is_whole_pack ? pack.level_count() : shown->index + 1); ++index) {
    const LevelRef level{shown->document, index};
    if (analysis_.awaits_review(level))
      boards.push_back({pack.draft().entries()[index].level, analysis_.verdict(level).solution});
  }
  if (boards.empty()) return;
  job_ =
      shell_.background.start([this, boards = std::move(boards)](const Background::Worker& worker) {
        for (const BoardToReview& board : boards) {
          BoardVerdict verdict = reviewed_verdict(board, worker.stop);
          if (worker.stop.stop_requested()) return;
          worker.post([this, level = board.level, verdict = std::move(verdict)] {
            analysis_.learn(level->grid, verdict);
          });
        }
      });
}

}  // namespace sokoscope
