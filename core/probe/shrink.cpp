#include "core/probe/shrink.h"

#include <algorithm>

#include "core/model/rules.h"
#include "core/probe/small_levels.h"

namespace sokoscope::probe {
namespace {

constexpr int kShrinkPositions = 250'000;
constexpr int kLongestTail = 4;
constexpr std::size_t kMostCulprits = 4;
constexpr int kMostShortcutTries = 24;
constexpr int kMostCutTries = 24;
constexpr std::size_t kMostFineCuts = 48;
constexpr std::size_t kMostInputsToCutSingly = 10;

using StepTest = std::function<bool(const MoveSearch&, const MoveSearch::Step&)>;

/// The shortest way to a move that passes the test, and what is to follow it.
struct Shortcut {
  StepTest test;
  InputList tail;
  std::optional<int> uncovers;  ///< the square so many steps ahead of where that move starts
};

StepTest same_situation(const Situation& situation) {
  return [index = situation.index()](const MoveSearch&, const MoveSearch::Step& step) {
    return step.situation.index() == index;
  };
}

StepTest same_place(const ModelStep& model, bool with_boxes) {
  return [model, with_boxes](const MoveSearch& search, const MoveSearch::Step& step) {
    return step.player == model.before.player &&
           step.situation.index() == model.situation->index() &&
           (!with_boxes || search.boxes_before(step) == model.before.boxes);
  };
}

StepTest alike(const Situation& situation, Direction direction) {
  return [situation, direction](const MoveSearch&, const MoveSearch::Step& step) {
    return step.situation.direction == direction && step.situation.is_like(situation) &&
           step.situation.is_on_goal == situation.is_on_goal;
  };
}

class Shrinker {
 public:
  Shrinker(Run& run, const ProbeLevel& level, bool hands_level, const Barriers& barriers,
           Suspicion suspicion)
      : run_(run),
        level_(level),
        barriers_(barriers),
        options_{hands_level},
        best_(std::move(suspicion)) {}

  std::optional<Suspicion> shrink() {
    if (best_.is_covered && !options_.hands_level) uncover();
    const InputList original = moves();
    if (take_shortcut()) {
      cut_parts_out();
    } else {
      options_.pace = Pace::Careful;
      const std::optional<Suspicion> again = replay(run_, level_, original, options_);
      if (!again) return std::nullopt;
      const bool is_same = again->signature == best_.signature;
      best_ = *again;
      options_.pace = Pace::Quick;
      if (!is_same) take_shortcut();
      cut_parts_out();
      if (is_same && moves() == original) return on_fewer_cells();
    }
    options_.pace = Pace::Careful;
    return shows_fault(InputList(moves())) ? std::optional(on_fewer_cells()) : std::nullopt;
  }

 private:
  const InputList& moves() const { return best_.fault.moves; }

  bool shows_fault(const InputList& inputs) {
    std::optional<Suspicion> found = replay(run_, level_, inputs, options_);
    if (!found || found->signature != best_.signature) return false;
    best_ = std::move(*found);
    return true;
  }

  /// A goal that is only drawn wrongly matters less than one that is lost, so see which it is.
  void uncover() {
    const Square square = level_.board().square_of(best_.fault.cells.front());
    const InputList more = uncovering(level_, position_after(level_, moves()), Barriers(), square);
    if (more.empty()) return;
    const Playthrough::Options overlooking{.overlooks_covered_goals = true};
    std::optional<Suspicion> found = replay(run_, level_, joined(moves(), more), overlooking);
    if (!found || !found->is(trace::FaultKind::GoalChanged)) return;
    best_ = std::move(*found);
    options_ = overlooking;
  }

  /// Whether the inputs are fewer than the faulty ones, and end in a like move. Only those are
  /// tried.
  bool ends_alike(const InputList& inputs) const {
    if (inputs.empty() || inputs.size() >= moves().size()) return false;
    const std::optional<Situation> last = steps_of(level_, inputs).back().situation;
    if (!last || !best_.situation) return inputs.back() == moves().back();
    if (best_.is(trace::FaultKind::WrongWin)) {
      return level_.placed(position_after(level_, inputs)) > 0 || last->next == Ahead::Goal;
    }
    return last->is_like(*best_.situation) || (best_.is(trace::FaultKind::GoalChanged) &&
                                               last->is_on_goal == best_.situation->is_on_goal);
  }

  void add_recent_moves(const std::vector<ModelStep>& steps,
                        std::vector<Shortcut>& shortcuts) const {
    for (int length = 0; length <= kLongestTail && length < std::ssize(steps); ++length) {
      const ModelStep& anchor = steps[steps.size() - 1 - length];
      if (!anchor.situation) continue;
      const InputList tail(moves().end() - length, moves().end());
      if (std::ranges::none_of(tail, [](Input input) { return direction_of(input).has_value(); })) {
        for (const Direction direction : kDirections) {
          shortcuts.push_back({alike(*anchor.situation, direction), tail});
        }
      }
      for (const StepTest& test : {same_situation(*anchor.situation), same_place(anchor, false),
                                   same_place(anchor, true)}) {
        shortcuts.push_back({test, tail});
      }
    }
  }

  /// An undo may fail by the move that it takes back, whatever was made and undone since.
  void add_undone_move(std::vector<Shortcut>& shortcuts) const {
    const Occasion& occasion = best_.occasion;
    if (occasion.is_move() || !occasion.move) return;
    for (const Direction direction : kDirections)
      shortcuts.push_back({alike(*occasion.move, direction), {occasion.input}});
  }

  /// A goal that is lost under a piece shows only moves later, so try each recent move that touched
  /// it.
  void add_culprits(const std::vector<ModelStep>& steps, std::vector<Shortcut>& shortcuts) const {
    if (!best_.is(trace::FaultKind::GoalChanged)) return;
    const Square spoiled = level_.board().square_of(best_.fault.cells.front());
    std::size_t culprits = 0;
    for (auto step = steps.rbegin(); step != steps.rend() && culprits < kMostCulprits; ++step) {
      if (!step->situation || step->situation->is_blocked()) continue;
      const int offset = level_.board().offset(step->situation->direction);
      for (int ahead = 0; ahead <= (step->situation->is_push() ? 2 : 1); ++ahead) {
        if (step->before.player + ahead * offset != spoiled) continue;
        ++culprits;
        for (const Direction direction : kDirections) {
          shortcuts.push_back({alike(*step->situation, direction), {}, ahead});
        }
        shortcuts.push_back({same_place(*step, false), {}, ahead});
      }
    }
  }

  /// A win test looks at which goals are covered, or at how many.
  void add_wins(std::vector<Shortcut>& shortcuts) const {
    if (!best_.is(trace::FaultKind::WrongWin)) return;
    const Position end = position_after(level_, moves());
    const int placed = level_.placed(end);
    const bool is_on_goal = level_.board().is_goal(end.player);
    const auto has_as_many = [placed](const MoveSearch&, const MoveSearch::Step& step) {
      return step.placed == placed;
    };
    shortcuts.push_back({has_as_many});
    shortcuts.push_back({[=](const MoveSearch& search, const MoveSearch::Step& step) {
      const Ahead next = step.situation.next;
      return has_as_many(search, step) && !step.situation.is_blocked() &&
             is_on_goal == (next == Ahead::Goal || next == Ahead::BoxOnGoal);
    }});
    for (const bool needs_all : {false, true}) {
      const Square last =
          end.player + (best_.situation ? level_.board().offset(best_.situation->direction) : 0);
      shortcuts.push_back({[=, this](const MoveSearch& search, const MoveSearch::Step& step) {
        if (step.situation.beyond != Ahead::Goal || (needs_all && step.placed != placed))
          return false;
        const SquareSet boxes = search.position_after(step).boxes;
        bool is_same = boxes.contains(last);
        level_.board().goals().for_each([&](Square goal) {
          is_same &= !needs_all || boxes.contains(goal) == end.boxes.contains(goal);
        });
        return is_same;
      }});
    }
  }

  /// Shortest first.
  std::vector<InputList> ways_of(std::vector<Shortcut> shortcuts) {
    std::vector<InputList> ways;
    MoveSearch search(level_, level_.start(), barriers_, kShrinkPositions);
    for (int count = 0; const MoveSearch::Step* step = search.next(); ++count) {
      if (shortcuts.empty() || step->length >= std::ssize(moves()) ||
          (count % MoveSearch::kStepsPerPoll == 0 && !run_.keeps_going()))
        break;
      std::erase_if(shortcuts, [&](const Shortcut& shortcut) {
        if (!shortcut.test(search, *step)) return false;
        InputList way = joined(search.inputs_to(*step), shortcut.tail);
        if (shortcut.uncovers) {
          const int offset = level_.board().offset(step->situation.direction);
          way = joined(way, uncovering(level_, search.position_after(*step), Barriers(),
                                       step->player + *shortcut.uncovers * offset));
        }
        if (ends_alike(way) && std::ranges::count(ways, way) == 0) ways.push_back(std::move(way));
        return true;
      });
    }
    std::ranges::stable_sort(ways, {}, &InputList::size);
    return ways;
  }

  bool take_shortcut() {
    const std::vector<ModelStep> steps = steps_of(level_, moves());
    std::vector<Shortcut> shortcuts;
    add_recent_moves(steps, shortcuts);
    add_undone_move(shortcuts);
    add_culprits(steps, shortcuts);
    add_wins(shortcuts);
    std::vector<InputList> ways = ways_of(std::move(shortcuts));
    ways.resize(std::min<std::size_t>(ways.size(), kMostShortcutTries));
    return std::ranges::any_of(ways, [&](const InputList& way) { return shows_fault(way); });
  }

  /// The longest first. Mostly, only stretches that leave the position as it was.
  std::vector<InputList> cuts() const {
    const std::vector<ModelStep> steps = steps_of(level_, moves());
    const int count = static_cast<int>(steps.size());
    // A search by moves finds no way that has an undo or a restart in it.
    const bool cuts_singly =
        steps.size() <= kMostInputsToCutSingly &&
        std::ranges::any_of(steps, [](const ModelStep& step) { return !step.situation; });
    std::vector<InputList> shorter;
    for (int length = count - 1; length > 0 && shorter.size() < kMostCutTries; --length) {
      for (int first = 0; first + length < count; ++first) {
        const Position& from = steps[first].before;
        const Position& to = steps[first + length].before;
        const bool is_loop =
            from.player == to.player && (steps.size() <= kMostFineCuts || from.boxes == to.boxes);
        if (!is_loop && (length != 1 || !cuts_singly)) continue;
        InputList rest = moves();
        rest.erase(rest.begin() + first, rest.begin() + first + length);
        if (!tried_.contains(rest) && ends_alike(rest)) shorter.push_back(std::move(rest));
      }
    }
    return shorter;
  }

  void cut_parts_out() {
    const auto shows = [&](const InputList& inputs) {
      return tried_.size() < kMostCutTries && tried_.insert(inputs).second && shows_fault(inputs);
    };
    while (std::ranges::any_of(cuts(), shows)) {
    }
  }

  Suspicion on_fewer_cells() {
    if (!run_.game.takes_levels()) return best_;
    const ProbeLevel smaller(cut_down(level_, moves()));
    if (smaller.grid().cells().size() >= level_.grid().cells().size()) return best_;
    const std::optional<Suspicion> found = replay(run_, smaller, moves(), {true, Pace::Careful});
    return found && found->signature == best_.signature ? *found : best_;
  }

  Run& run_;
  const ProbeLevel& level_;
  const Barriers& barriers_;
  Playthrough::Options options_;
  Suspicion best_;
  std::set<InputList> tried_;
};

}  // namespace

std::optional<Suspicion> shrink(Run& run, const ProbeLevel& level, bool hands_level,
                                const Barriers& barriers, const Suspicion& suspicion) {
  return Shrinker(run, level, hands_level, barriers, suspicion).shrink();
}

}  // namespace sokoscope::probe
