#include "core/solver/tidy/exchange.h"

#include <algorithm>
#include <deque>

#include "core/solver/tidy/box_router.h"
#include "core/solver/tidy/trial.h"

namespace sokoscope {
namespace {

/// How many lines are followed beside the given one, and how many moves they may fall behind it.
constexpr int kBeamWidth = 6;
constexpr int kMostLag = 30;

/// A beam search with one step for each run of the given solution. The first line of the beam is
/// always in the given position, so the result is never longer.
class Exchanger {
 public:
  Exchanger(const Task& task, const Subproblem& problem, Budget& budget, const Pushes& pushes)
      : problem_(problem),
        budget_(budget),
        pushes_(pushes),
        state_(problem.layout),
        router_(problem, state_.layout(), budget),
        given_(task, budget),
        is_settled_(task.area.square_count()),
        last_leaving_(task.area.square_count()),
        legs_(&budget) {
    for (std::size_t i = 0; i < pushes.size(); i = given_.end_of_run(pushes, i))
      last_leaving_[pushes[i].box] = i + 1;
    for (const Square box : task.boxes) is_settled_[box] = last_leaving_[box] == 0;
    beam_.push_back({task.boxes});
    beam_[0].key.push_back(task.player);
  }

  Pushes run(Effort end) {
    while (given_.played().size() < pushes_.size() && budget_.effort() < end) step();
    const Line* best = beam_.data();
    const std::span<const Push> rest = std::span(pushes_).subspan(given_.played().size());
    for (const Line& line : beam_) {
      const bool has_won = rest.empty() && std::ranges::equal(boxes_of(line.key), problem_.targets);
      if (has_won && line.rank < best->rank) best = &line;
    }
    Pushes result(rest.rbegin(), rest.rend());
    for (int leg = best->leg; leg >= 0; leg = legs_[leg].before)
      result.insert(result.end(), legs_[leg].pushes.rbegin(), legs_[leg].pushes.rend());
    std::ranges::reverse(result);
    return result;
  }

 private:
  struct Line {
    std::vector<Square> key;
    int rank = 0;  ///< its moves, less what they have achieved
    int leg = -1;
  };

  struct Leg {
    int before = -1;
    std::pmr::vector<Push> pushes;
  };

  /// A box that might make the current step.
  struct Option {
    int least_rank = 0;
    int line = 0;
    Square box = 0;
    BoxRouter::Walks walks{};
  };

  void step() {
    const std::size_t begin = given_.played().size();
    const std::size_t end = given_.end_of_run(pushes_, begin);
    const std::span<const Push> run = std::span(pushes_).subspan(begin, end - begin);
    const int before = given_.moves();
    given_.play(run);
    from_ = run.front().box;
    to_ = given_.end_of(run.back());
    is_final_ = last_leaving_[to_] <= end;
    next_ = {after(beam_[0], run, given_.moves() - before)};
    options_.clear();
    for (int line = 0; line < std::ssize(beam_); ++line) list_options(line);
    std::ranges::stable_sort(options_, {}, &Option::least_rank);
    for (const Option& option : options_) try_option(option);
    is_settled_[to_] = is_final_;
    beam_.swap(next_);
  }

  /// Each push that a box is nearer to the goals saves that push and the way back.
  int progress(Square from, Square to) const {
    return 2 * (problem_.distance[from] - problem_.distance[to]);
  }

  Line after(Line line, std::span<const Push> run, int moves) {
    move_box(line.key, run.front().box, to_);
    line.key.back() = run.back().box;
    line.rank += moves - progress(run.front().box, to_);
    legs_.push_back({line.leg, {run.begin(), run.end(), &budget_}});
    line.leg = static_cast<int>(legs_.size()) - 1;
    return line;
  }

  void list_options(int line) {
    state_.load(beam_[line].key);
    const Layout& layout = state_.layout();
    const bool is_filled = layout.has(to_, kBox);
    if (is_filled || (!is_final_ && !layout.has(from_, kBox))) keep(beam_[line]);
    if (is_filled && from_ != to_) return;
    state_.update_reach();
    state_.measure_walks(walk_to_);
    budget_.spend(8 * std::ssize(state_.reach().squares()) + 20 * problem_.box_count());
    for (const Square box : state_.boxes()) {
      if (is_settled_[box] != 0 || (is_filled && box != from_)) continue;
      // Only one that is out of place may be parked instead.
      if (!is_final_ && box != from_ && std::ranges::binary_search(boxes_of(beam_[0].key), box))
        continue;
      Option option{.line = line, .box = box};
      for (int side = 0; side < 4; ++side) {
        const Square stand = box + layout.offset(side);
        const bool can_push =
            state_.reach().contains(stand) && layout.can_shift(box, side, Motion::Push);
        option.walks[side] = can_push ? walk_to_[stand] : kNoWay;
      }
      const int walk = std::ranges::min(option.walks);
      const int pushes = router_.least_moves(box, to_);
      if (walk == kNoWay || pushes == kNoWay) continue;
      option.least_rank = beam_[line].rank + walk + pushes - progress(box, to_);
      options_.push_back(option);
    }
  }

  void try_option(const Option& option) {
    int limit = next_[0].rank + kMostLag;
    if (std::ssize(next_) > kBeamWidth) limit = std::min(limit, next_.back().rank);
    if (option.line == 0 && option.box == from_) limit = std::max(limit, next_[0].rank);
    if (option.least_rank >= limit) return;
    const Line& line = beam_[option.line];
    state_.load(line.key);
    const std::optional<BoxRouter::Route> route =
        router_.find(option.box, option.walks, to_, limit - line.rank + progress(option.box, to_));
    if (route) keep(after(line, route->pushes, route->moves));
  }

  void keep(const Line& line) {
    budget_.spend(100 + 5 * problem_.box_count());
    const auto same = std::ranges::find(next_, line.key, &Line::key);
    if (same != next_.end() && same->rank <= line.rank) return;
    if (same == next_.begin()) {
      *same = line;
      return;
    }
    if (same != next_.end()) next_.erase(same);
    next_.insert(
        std::ranges::upper_bound(next_.begin() + 1, next_.end(), line.rank, {}, &Line::rank), line);
    if (std::ssize(next_) > kBeamWidth + 1) next_.pop_back();
  }

  const Subproblem& problem_;
  Budget& budget_;
  const Pushes& pushes_;
  SearchState state_;
  BoxRouter router_;
  Trial given_;
  std::vector<std::uint8_t> is_settled_;   ///< by square: whether its box has made its last move
  std::vector<std::size_t> last_leaving_;  ///< by square: 1 + where the last run from it begins
  std::pmr::deque<Leg> legs_;
  std::vector<Line> beam_;

  // Of the current step.
  Square from_ = 0;
  Square to_ = 0;
  bool is_final_ = false;   ///< the box will not move again
  std::vector<Line> next_;  ///< by rank, but for the first
  std::vector<Option> options_;
  std::vector<int> walk_to_;
};

}  // namespace

void exchange_boxes(const Task& task, const Subproblem& problem, Budget& budget, Effort end,
                    Pushes& pushes) {
  Pushes shorter = Exchanger(task, problem, budget, pushes).run(end);
  // A level that starts solved still needs a push.
  if (!shorter.empty()) pushes = std::move(shorter);
}

}  // namespace sokoscope
