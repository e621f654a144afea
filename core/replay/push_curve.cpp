#include "core/replay/push_curve.h"

#include <algorithm>
#include <deque>
#include <map>

#include "core/replay/stages.h"

namespace sokoscope::replay {
namespace {

/// The frame by which `pushes` are made, or the last.
int frame_of_push(const Line& line, int pushes) {
  return pushes > std::ssize(line.push_frames()) ? line.last_frame()
                                                 : line.push_frames()[pushes - 1];
}

std::vector<PushCurve::Waste> wastes_of(const Line& line,
                                        std::span<const PushCurve::Point> points) {
  const auto lost =
      std::ranges::find_if(points, [](const auto& point) { return point.total.is_lost(); });
  const int last_frame = lost == points.end() ? line.last_frame() : lost->first_frame - 1;
  std::vector<PushCurve::Waste> wastes;
  auto unblamed = points.begin();  // what lies before it is counted already
  for (auto after = points.begin(); after != lost; ++after) {
    const auto is_better = [&](const auto& point) { return point.total.most < after->total.least; };
    const auto worse = std::partition_point(unblamed, after, is_better);
    if (worse == unblamed) continue;
    const PushCurve::Point& before = *std::prev(worse);
    unblamed = after;
    if (wastes.empty() || wastes.back().last_frame < before.last_frame) {
      wastes.push_back({.first_frame = before.last_frame + 1});
    }
    PushCurve::Waste& waste = wastes.back();
    waste.pushes += after->total.least - before.total.most;
    waste.is_exact = waste.is_exact && before.total.is_exact() && after->total.is_exact();
    const int made_up =
        frame_of_push(line, line.pushes_until(waste.first_frame - 1) + waste.pushes);
    waste.last_frame = std::min(last_frame, std::max(after->first_frame, made_up));
  }
  return wastes;
}

class CurveBisection {
 public:
  CurveBisection(const Line& line, const SolverLimits& limits,
                 const std::function<void(const PushCurve&)>& on_progress)
      : line_(line),
        stages_(line),
        counter_(line.board(), line.start(), limits),
        on_progress_(on_progress) {}

  PushCurve run() {
    bisect([this](int stage) { estimate(stage); });
    while (counter_.next_round()) {
      report();
      failures_ = 0;
      latest_failure_ = -1;
      bisect([this](int stage) { search(stage); });
    }
    return curve();
  }

 private:
  /// Visits the ends and then ever finer middles, but not between two points of the same total.
  void bisect(const std::function<void(int)>& visit) {
    constexpr int kMostVisits = 4'096;
    visit(stages_.last());
    visit(0);
    std::deque<std::pair<int, int>> open{{0, stages_.last()}};
    for (int visits = 0; !open.empty() && visits < kMostVisits && !counter_.is_stopped();) {
      const auto [low, high] = open.front();
      open.pop_front();
      if (high - low < 2 || totals_.at(low).least == totals_.at(high).most) continue;
      const int middle = low + (high - low) / 2;
      visit(middle);
      ++visits;
      open.insert(open.end(), {{low, middle}, {middle, high}});
    }
  }

  int pushes_at(int stage) const { return line_.pushes_until(stages_.first_frame_of(stage)); }
  Position position_at(int stage) const { return line_.position_at(stages_.first_frame_of(stage)); }

  void estimate(int stage) {
    learn(stage, counter_.estimate(position_at(stage)).plus(pushes_at(stage)));
  }

  /// Earlier positions are mostly the harder ones, so after a few failures only later ones are
  /// tried in this round.
  void search(int stage) {
    constexpr int kMostFailures = 8;
    constexpr int kSearchesPerReport = 64;
    constexpr std::uint64_t kNodesPerReport = 10'000;
    if (!totals_.contains(stage)) estimate(stage);
    const bool is_too_hard = failures_ >= kMostFailures && stage < latest_failure_;
    if (totals_.at(stage).is_settled() || is_too_hard) return;
    PushesNeeded needed = totals_.at(stage).plus(-pushes_at(stage));
    if (!counter_.search(position_at(stage), needed)) {
      ++failures_;
      latest_failure_ = std::max(latest_failure_, stage);
    }
    learn(stage, needed.plus(pushes_at(stage)));
    if (++searches_ % kSearchesPerReport == 0 ||
        counter_.nodes() - reported_nodes_ >= kNodesPerReport) {
      report();
    }
  }

  /// Keeps both bounds rising from stage to stage.
  void learn(int stage, PushesNeeded total) {
    const auto at = totals_.try_emplace(stage).first;
    if (at != totals_.begin()) total.least = std::max(total.least, std::prev(at)->second.least);
    if (std::next(at) != totals_.end())
      total.most = std::min(total.most, std::next(at)->second.most);
    for (auto later = at; later != totals_.end() && later->second.least < total.least; ++later) {
      later->second.least = total.least;
    }
    for (auto earlier = std::make_reverse_iterator(std::next(at));
         earlier != totals_.rend() && earlier->second.most > total.most; ++earlier) {
      earlier->second.most = total.most;
    }
  }

  PushCurve curve() const {
    PushCurve made;
    for (const auto& [stage, total] : totals_) {
      made.points.push_back({stages_.first_frame_of(stage), stages_.last_frame_of(stage), total});
    }
    made.wastes = wastes_of(line_, made.points);
    return made;
  }

  void report() {
    reported_nodes_ = counter_.nodes();
    if (on_progress_) on_progress_(curve());
  }

  const Line& line_;
  Stages stages_;
  PushCounter counter_;
  const std::function<void(const PushCurve&)>& on_progress_;
  std::map<int, PushesNeeded> totals_;  ///< by stage
  int failures_ = 0;                    ///< this and the next are of the current round
  int latest_failure_ = -1;
  int searches_ = 0;
  std::uint64_t reported_nodes_ = 0;
};

}  // namespace

PushesNeeded PushCurve::at(const Frames& frames, int frame) const {
  PushesNeeded total;
  const auto later = std::ranges::upper_bound(points, frame, {}, &Point::first_frame);
  if (later != points.begin()) total.least = std::prev(later)->total.least;
  const auto next = std::ranges::lower_bound(points, frame, {}, &Point::last_frame);
  if (next != points.end()) total.most = next->total.most;
  return total.plus(-frames.pushes_until(frame));
}

const PushCurve::Waste* PushCurve::waste_from(int frame) const {
  const auto next = std::ranges::lower_bound(wastes, frame, {}, &Waste::last_frame);
  return next != wastes.end() ? &*next : nullptr;
}

const PushCurve::Waste* PushCurve::waste_at(int frame) const {
  const Waste* const next = waste_from(frame);
  return next != nullptr && next->first_frame <= frame ? next : nullptr;
}

int PushCurve::best_known_frame(int first, int last) const {
  const auto next = std::ranges::lower_bound(points, first, {}, &Point::last_frame);
  return next != points.end() && next->first_frame <= last ? std::max(first, next->first_frame)
                                                           : first;
}

PushCurve chart_pushes_needed(const Line& line, const SolverLimits& limits,
                              const std::function<void(const PushCurve&)>& on_progress) {
  return CurveBisection(line, limits, on_progress).run();
}

}  // namespace sokoscope::replay
