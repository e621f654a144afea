#include "core/solver/tidy/run_order.h"

#include <algorithm>

#include "core/solver/tidy/trial.h"

namespace sokoscope {
namespace {

/// The most runs of the two stretches together.
constexpr std::size_t kMostRuns = 48;

class RunSorter {
 public:
  RunSorter(const Task& task, Budget& budget, Pushes& pushes)
      : task_(task),
        budget_(budget),
        pushes_(pushes),
        trial_(task, budget),
        flood_(task.area),
        walks_(task.area.square_count(), &budget) {}

  void run(Effort end) {
    measure();
    for (std::size_t first = 0; first + 2 < runs_.size() && budget_.effort() < end;) {
      if (swaps_at(first)) {
        measure();
      } else {
        trial_.play(part(first, first + 1));
        ++first;
      }
    }
  }

 private:
  struct Run {
    std::size_t begin = 0;
    int moves_before = 0;
    int walk = 0;  ///< to its first push
  };

  std::span<const Push> part(std::size_t from, std::size_t to) const {
    return std::span(pushes_).subspan(runs_[from].begin, runs_[to].begin - runs_[from].begin);
  }

  /// A run ends at each turn too: one walk round can then serve several boxes.
  std::size_t end_of_straight(std::size_t begin) const {
    std::size_t end = begin + 1;
    while (end < pushes_.size() &&
           pushes_[end] == Push{trial_.end_of(pushes_[end - 1]), pushes_[begin].direction})
      ++end;
    return end;
  }

  /// Lists the runs from the trial's position on, and an empty one after them.
  void measure() {
    const std::size_t played = trial_.played().size();
    std::erase_if(runs_, [&](const Run& run) { return run.begin >= played; });
    for (std::size_t begin = played; begin < pushes_.size();) {
      const std::size_t end = end_of_straight(begin);
      const int before = trial_.moves();
      trial_.play(std::span(pushes_).subspan(begin, 1));
      runs_.push_back({begin, before, trial_.moves() - before - 1});
      trial_.play(std::span(pushes_).subspan(begin + 1, end - begin - 1));
      begin = end;
    }
    runs_.push_back({pushes_.size(), trial_.moves(), 0});
    trial_.rewind(played);
  }

  /// The walk from `from` to a run's first push, were there no boxes.
  int least_walk(Square from, std::size_t run) {
    if (run + 1 == runs_.size()) return 0;
    std::pmr::vector<int>& walks = walks_[from];
    if (walks.empty()) {
      walks.assign(task_.area.square_count(), kNoWay);
      walks[from] = 0;
      flood_.run(task_.area, from);
      for (const Square square : flood_.squares()) {
        for (const int offset : task_.area.offsets())
          walks[square + offset] = std::min(walks[square + offset], walks[square] + 1);
      }
      budget_.spend(8 * std::ssize(flood_.squares()));
    }
    return walks[trial_.stand_of(pushes_[runs_[run].begin])];
  }

  /// Where the player stands when a run, not the first, is about to begin.
  Square player_before(std::size_t run) const { return pushes_[runs_[run].begin - 1].box; }

  /// Tries the runs from `second` to `end` ahead of those from `first` to `second`.
  bool swaps_at(std::size_t first) {
    const std::size_t last = std::min(runs_.size() - 1, first + kMostRuns);
    const Square player = trial_.player();
    for (std::size_t second = first + 1; second < last; ++second) {
      const int gain = runs_[first].walk + runs_[second].walk - least_walk(player, second);
      std::size_t played = second;
      for (std::size_t end = second + 1; end <= last; ++end) {
        budget_.spend(5);
        const int loss = least_walk(player_before(end), first) +
                         least_walk(player_before(second), end) - runs_[end].walk;
        if (gain <= loss) continue;
        if (!trial_.play(part(std::exchange(played, end), end))) break;
        if (!is_shorter(first, second, end)) continue;
        trial_.rewind(runs_[first].begin);
        const auto at = [&](std::size_t run) {
          return pushes_.begin() + static_cast<std::ptrdiff_t>(runs_[run].begin);
        };
        std::rotate(at(first), at(second), at(end));
        return true;
      }
      trial_.rewind(runs_[first].begin);
    }
    return false;
  }

  /// The trial has played the later stretch.
  bool is_shorter(std::size_t first, std::size_t second, std::size_t end) {
    const std::size_t played = trial_.played().size();
    bool is_playable = trial_.play(part(first, second));
    int present = runs_[end].moves_before;
    if (is_playable && end + 1 < runs_.size()) {
      is_playable = trial_.play(part(end, end + 1).first(1));
      present += runs_[end].walk + 1;
    }
    const int moves = trial_.moves();
    trial_.rewind(played);
    return is_playable && moves < present;
  }

  const Task& task_;
  Budget& budget_;
  Pushes& pushes_;
  Trial trial_;
  Flood flood_;
  std::vector<Run> runs_;
  std::pmr::vector<std::pmr::vector<int>> walks_;  ///< from square to square, once asked for
};

}  // namespace

void reorder_push_runs(const Task& task, Budget& budget, Effort end, Pushes& pushes) {
  RunSorter(task, budget, pushes).run(end);
}

}  // namespace sokoscope
