#include "core/probe/scripts.h"

#include <algorithm>

namespace sokoscope::probe {
namespace {

/// As Situation::noun has them. The first five come before a restart too.
constexpr std::array<std::string_view, 8> kMoveKinds{"a walk",
                                                     "a push",
                                                     "a walk onto a goal",
                                                     "a push onto a goal",
                                                     "a push off a goal",
                                                     "a step off a goal",
                                                     "a walk into a wall",
                                                     "a blocked push"};
constexpr std::size_t kKindsBeforeRestart = 5;

class ScriptWriter {
 public:
  ScriptWriter(const ProbeLevel& level, const Itinerary& itinerary,
               const std::function<bool()>& keep_going)
      : level_(level), itinerary_(itinerary), keep_going_(keep_going) {}

  std::vector<Script> write() {
    write_undos();
    write_restarts();
    for (const Input input : {Input::Undo, Input::Restart}) write_after_special_moves(input);
    write_near_wins();
    write_wins();
    return std::move(scripts_);
  }

 private:
  /// The shortest way to a move of that kind that does not win.
  InputList way_to(std::string_view kind, std::optional<Direction> direction = {}) const {
    InputList best;
    for (int index = 0; index < Situation::kCount; ++index) {
      const Situation situation = Situation::at(index);
      const InputList& way = itinerary_.situations[index];
      if (way.empty() || situation.is_special() || situation.noun() != kind ||
          situation.direction != direction.value_or(situation.direction) ||
          (!best.empty() && best.size() <= way.size())) {
        continue;
      }
      if (!level_.may_win(position_after(level_, way))) best = way;
    }
    return best;
  }

  /// It has a run only if `way`, on which that is built, was found.
  Script& add(std::string name, const InputList& way, Script::Run run) {
    Script& script = scripts_.emplace_back(Script{std::move(name)});
    if (!way.empty()) script.runs.push_back(std::move(run));
    return script;
  }

  /// One that is about its last input.
  Script& add_ending(std::string name, const InputList& way, const InputList& inputs) {
    return add(std::move(name), way, {inputs, inputs.size() - 1});
  }

  /// A filled hole and the like are state of their own, which a history may leave out.
  void write_after_special_moves(Input input) {
    for (int index = Situation::kClassicCount; index < Situation::kCount;
         index += Situation::kDirectionCount) {
      const Situation situation = Situation::at(index);
      if (situation.is_blocked()) continue;
      InputList best;
      for (const InputList& way :
           std::span(itinerary_.situations).subspan(index, Situation::kDirectionCount)) {
        if (way.empty() || (!best.empty() && best.size() <= way.size())) continue;
        if (!level_.may_win(position_after(level_, way))) best = way;
      }
      const InputList again =
          input == Input::Restart || best.empty() ? best : InputList{best.back()};
      Script& script = add(Occasion{input, situation}.name(), best,
                           {joined(joined(best, InputList{input}), again), best.size()});
      (input == Input::Undo ? script.needs_undo : script.needs_restart) = true;
      script.is_optional = true;
    }
  }

  /// Making the move again shows what the undo did to state that is not drawn.
  void write_undos() {
    const InputList undo{Input::Undo};
    add("undo at the start", undo, {undo}).needs_undo = true;
    for (const std::string_view kind : kMoveKinds) {
      for (const Direction direction : kDirections) {
        const InputList way = way_to(kind, direction);
        InputList run = joined(way, undo);
        if (!way.empty() && !steps_of(level_, way).back().situation->is_blocked())
          run.push_back(input_of(direction));
        const std::size_t last_own = run.size() - 1;
        run.insert(run.end(), way.size(), Input::Undo);
        Script& script = add("undo after " + std::string(kind), way, {run, way.size(), last_own});
        script.direction = direction;
        script.needs_undo = true;
      }
    }
  }

  /// Each restarts twice: a game that restarts onto its stored level, and not a copy, fails only
  /// then.
  void write_restarts() {
    const InputList restart{Input::Restart};
    add("restart at the start", restart, {restart}).needs_restart = true;
    for (const std::string_view kind : std::span(kMoveKinds).first(kKindsBeforeRestart)) {
      const InputList way = way_to(kind);
      const InputList once = joined(way, restart);
      add("restart after " + std::string(kind), way, {joined(once, once), way.size()})
          .needs_restart = true;
    }
    const InputList way = way_to("a push");
    Script& script = add_ending("undo after a restart", way,
                                joined(way, InputList{Input::Restart, Input::Undo}));
    script.needs_undo = script.needs_restart = true;
  }

  void write_near_wins() {
    Script& script = add("all goals but one filled", {}, {});
    for (const auto& [goal, way] : itinerary_.near_wins)
      script.runs.push_back({way, way.size() - 1});
    add_ending("the player on the last free goal", itinerary_.onto_last_goal,
               itinerary_.onto_last_goal);
  }

  /// Besides plain wins, those after which a counter of placed boxes is often wrong.
  void write_wins() {
    const std::size_t first = scripts_.size();
    InputList win;
    for (const Direction direction : kDirections) {
      const InputList& way = itinerary_.wins[static_cast<int>(direction)];
      add_ending("win", way, way).direction = direction;
      if (!way.empty() && (win.empty() || way.size() < win.size())) win = way;
    }
    add_ending("win with spare boxes or goals", itinerary_.other_win, itinerary_.other_win)
        .is_optional = true;
    const InputList detour = win.empty() ? win : win_after_leaving_a_goal();
    add_ending("win after a box has left a goal", detour, detour);
    InputList hesitant;
    const std::vector<ModelStep> steps = steps_of(level_, win);
    for (std::size_t at = 0; at < win.size(); ++at) {
      if (at + 1 < win.size() && steps[at].situation->is_push()) {
        hesitant.insert(hesitant.end(), {win[at], Input::Undo});
      }
      hesitant.push_back(win[at]);
    }
    add_ending("win after undos", win, hesitant).needs_undo = true;
    InputList again = win;
    if (!again.empty()) again.back() = Input::Restart;
    add_ending("win after a restart", win, joined(again, win)).needs_restart = true;
    for (Script& script : std::span(scripts_).subspan(first)) script.needs_win = true;
  }

  InputList win_after_leaving_a_goal() const {
    constexpr int kMostSearches = 4;
    int searches = 0;
    for (int index = 0; index < Situation::kCount && searches < kMostSearches; ++index) {
      const InputList& way = itinerary_.situations[index];
      if (way.empty() || Situation::at(index).noun() != "a push off a goal") continue;
      const Position position = position_after(level_, way);
      if (level_.is_lost(position)) continue;
      ++searches;
      const InputList rest = solution_from(level_, position, keep_going_);
      if (!rest.empty()) return joined(way, rest);
    }
    return {};
  }

  const ProbeLevel& level_;
  const Itinerary& itinerary_;
  const std::function<bool()>& keep_going_;
  std::vector<Script> scripts_;
};

}  // namespace

std::vector<Script> scripts_for(const ProbeLevel& level, const Itinerary& itinerary,
                                const std::function<bool()>& keep_going) {
  return ScriptWriter(level, itinerary, keep_going).write();
}

}  // namespace sokoscope::probe
