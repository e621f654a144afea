#include "core/probe/causes.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/display.h"

namespace sokoscope::probe {
namespace {

/// One failure is what is to be explained, so it takes another to confirm a cause.
constexpr int kFailuresOfACause = 2;

/// "a, b and c".
std::string in_a_list(const std::set<std::string_view>& words) {
  std::string text;
  std::size_t left = words.size();
  for (const std::string_view word : words) {
    --left;
    text.append(word).append(left > 1 ? ", " : left == 1 ? " and " : "");
  }
  return text;
}

/// Whether the fault's usual cause would spoil `other` too.
bool is_foretold(const Suspicion& suspicion, const Occasion& other) {
  const Occasion& own = suspicion.occasion;
  if (!own.move || !other.move || suspicion.is(trace::FaultKind::WrongWin)) return false;
  if (!own.is_move()) {
    if (other.input != own.input || other.move->is_blocked() != own.move->is_blocked())
      return false;
    return other.move->is_push() || !own.move->is_push();
  }
  if (!other.is_move()) return false;
  if (suspicion.is(trace::FaultKind::WrongDirection)) return !other.move->is_blocked();
  if (suspicion.is(trace::FaultKind::GoalChanged) && own.move->is_on_goal)
    return other.move->is_on_goal && !other.move->is_blocked();
  return other.move->is_like(*own.move) && other.move->is_on_goal == own.move->is_on_goal;
}

bool is_cause_confirmed(const Suspicion& suspicion, const Outcomes& outcomes) {
  const auto foretold = [&](const Occasion& other) { return is_foretold(suspicion, other); };
  if (std::ranges::count_if(outcomes.failed, foretold) < kFailuresOfACause) return false;
  if (suspicion.is(trace::FaultKind::WrongDirection)) {
    return !outcomes.passed.contains(suspicion.occasion);
  }
  // An undo after a blocked move is right by chance wherever there is nothing to take back.
  const bool follows_blocked =
      !suspicion.occasion.is_move() && suspicion.occasion.move->is_blocked();
  return follows_blocked ||
         (suspicion.is_cause_testable && std::ranges::none_of(outcomes.passed, foretold));
}

/// Compares a move with the same one in other directions, and an undo or a restart with those after
/// other kinds of move.
std::string comparison(const Occasion& own, const Outcomes& outcomes) {
  const auto words_of = [&](const std::set<Occasion>& occasions) {
    std::set<std::string_view> words;
    for (const Occasion& other : occasions) {
      if (own.is_move() && other.is_move() && other.name() == own.name()) {
        words.insert(name_of(other.input));
      } else if (!own.is_move() && other.input == own.input) {
        if (other.move) words.insert(other.move->noun());
        if (!other.move && other.follows_restart) words.insert("a restart");
      }
    }
    return words;
  };
  const std::set<std::string_view> failed = words_of(outcomes.failed);
  std::set<std::string_view> passed = words_of(outcomes.passed);
  std::erase_if(passed, [&](std::string_view word) { return failed.contains(word); });
  const std::string_view how = own.is_move() ? "going" : "after";
  if (failed.empty() || (failed.size() == 1 && passed.empty())) return {};
  if (passed.empty()) return fmt::format("It failed {} {}.", how, in_a_list(failed));
  return fmt::format("It failed {0} {1}. There was no fault {0} {2}.", how, in_a_list(failed),
                     in_a_list(passed));
}

}  // namespace

GameFault explained(const Suspicion& shortest, const Outcomes& outcomes) {
  GameFault fault = shortest.fault;
  const Occasion& own = shortest.occasion;
  fault.situation = own.name();
  if (own.is_move() && outcomes.passed.contains(own)) {
    const Occasion& before = shortest.occasion_before;
    if (before.is_move() && shortest.is(trace::FaultKind::GoalChanged)) {
      fault.situation += fmt::format(", after {}", before.move->noun());
    } else if (before.input == Input::Undo || before.input == Input::Restart) {
      fault.situation += before.input == Input::Undo ? ", after an undo" : ", after a restart";
    }
    fault.trials = fmt::format(
        "The same move had no fault at other times, so this depends on the place or on the moves "
        "before it. The shortest run that showed it has {}.",
        counted(std::ssize(fault.moves), "key"));
  } else {
    fault.trials = comparison(own, outcomes);
  }
  if (!is_cause_confirmed(shortest, outcomes)) {
    fault.cause.clear();
  } else if (!own.is_move() && own.move->is_blocked()) {
    const auto is_after_legal_move = [&](const Occasion& other) {
      return other.input == own.input && other.move && !other.move->is_blocked();
    };
    const bool is_otherwise_right =
        own.input == Input::Undo && std::ranges::any_of(outcomes.passed, is_after_legal_move);
    fault.cause = is_otherwise_right ? "A blocked move gets an entry in the undo history." : "";
  }
  return fault;
}

}  // namespace sokoscope::probe
