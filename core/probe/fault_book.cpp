#include "core/probe/fault_book.h"

#include <algorithm>

#include "core/probe/causes.h"
#include "core/probe/shrink.h"

namespace sokoscope::probe {
namespace {

/// A situation that fails in so many places is taken to fail everywhere.
constexpr int kMostFailedPlaces = 6;

/// How often a known fault is shortened again. Each time costs several starts of the game.
constexpr int kMostSecondLooks = 8;
constexpr int kSecondLookPositions = 20'000;

bool is_plain(const Situation& situation) {
  return !situation.is_special() && !situation.is_on_goal && situation.beyond == Ahead::Floor &&
         (situation.next == Ahead::Floor || situation.next == Ahead::Box);
}

bool has_only_moves(const GameFault& fault) {
  return std::ranges::all_of(fault.moves,
                             [](Input input) { return direction_of(input).has_value(); });
}

}  // namespace

void FaultBook::inherit(const FaultBook& earlier) {
  entries_ = earlier.entries_;
  barriers_.everywhere = earlier.barriers_.everywhere;
  passed_ = earlier.passed_;
  passed_occasions_ = earlier.passed_occasions_;
  faulty_inputs_ = earlier.faulty_inputs_;
}

void FaultBook::passed(const Occasion& occasion) {
  passed_occasions_.insert(occasion);
  if (occasion.is_move()) passed_.set(occasion.move->index());
}

bool FaultBook::is_own_fault(int index, const Occasion& occasion) const {
  const auto follows_blocked = [](const Occasion& each) {
    return !each.is_move() && each.move && each.move->is_blocked();
  };
  return !follows_blocked(occasion) || follows_blocked(entries_[index].shortest.occasion);
}

void FaultBook::write_down() {
  Report& report = run_.report;
  report.faults.clear();
  report.questions.clear();
  for (int index = 0; index < Situation::kCount; ++index) report.situations[index].fault.reset();
  for (const Entry& entry : entries_) {
    if (entry.shortest.fault.kind == kQuestion) {
      report.questions.push_back(entry.shortest.fault);
      report.questions.back().situation = entry.shortest.occasion.name();
      continue;
    }
    for (const Occasion& failed : entry.failed) {
      if (failed.is_move() && !passed_[failed.move->index()] &&
          has_only_moves(entry.shortest.fault))
        report.situations[failed.move->index()].fault = static_cast<int>(report.faults.size());
    }
    report.faults.push_back(explained(entry.shortest, {entry.failed, passed_occasions_}));
  }
}

/// Whether `other` is only a further symptom of `one`:
/// - a key that moves the wrong way also seems refused wherever that way is blocked;
/// - a blocked push that destroys the last unplaced box also shows as an early win;
/// - a game that refuses every plain walk or push refuses the other kinds too.
bool FaultBook::explains(const Suspicion& one, const Suspicion& other) const {
  if (!one.situation || !other.situation || one.fault.kind == kQuestion) return false;
  const bool is_same_way = one.situation->direction == other.situation->direction;
  if (one.is(trace::FaultKind::WrongDirection)) return is_same_way;
  if (other.is(trace::FaultKind::WrongWin) && !one.is(trace::FaultKind::WrongWin)) {
    return one.situation->is_blocked() && other.situation->is_blocked() &&
           one.situation->meets_box() == other.situation->meets_box();
  }
  return one.is(trace::FaultKind::MoveRefused) && other.is(trace::FaultKind::MoveRefused) &&
         is_plain(*one.situation) && !passed_[one.situation->index()] &&
         (one.situation->is_push() ? other.situation->is_push() : is_same_way);
}

/// Of two sightings of one fault, whether the first makes the better report.
bool FaultBook::is_better(const Suspicion& one, const Suspicion& other) const {
  if (one.fault.kind != other.fault.kind) return explains(one, other);
  if (one.fault.level > other.fault.level && other.fault.level > 0) return false;
  return one.fault.moves.size() < other.fault.moves.size();
}

bool FaultBook::may_improve_on(const Entry& entry, const Suspicion& suspicion,
                               const ProbeLevel& level) const {
  const int found_in = entry.shortest.fault.level;
  if (entry.sightings > kMostSecondLooks || !suspicion.situation ||
      (found_in > 0 && found_in < suspicion.fault.level))
    return false;
  if (suspicion.fault.kind != entry.shortest.fault.kind) return explains(suspicion, entry.shortest);
  const int index = suspicion.situation->index();
  const auto is_shorter = [&](const MoveSearch::Step& step) {
    return step.situation.index() == index && step.length < std::ssize(entry.shortest.fault.moves);
  };
  return !run_.game.takes_levels() && !passed_[index] && !suspicion.is_covered &&
         nearest(level, level.start(), barriers_, kSecondLookPositions, is_shorter);
}

std::optional<int> FaultBook::find(const Suspicion& suspicion) const {
  const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.signatures.contains(suspicion.signature) || explains(entry.shortest, suspicion) ||
           explains(suspicion, entry.shortest);
  });
  if (known == entries_.end()) return std::nullopt;
  return static_cast<int>(known - entries_.begin());
}

void FaultBook::keep(int index, Suspicion confirmed) {
  GameFault& fault = confirmed.fault;
  fault.keys = run_.game.keys_to_level();
  if (std::ranges::count(fault.moves, Input::Restart) > 0) run_.can_restart = false;
  for (const Input input : fault.moves) {
    const std::string key = run_.game.key_for(input);
    fault.keys += fault.keys.empty() || key.empty() ? key : " " + key;
  }
  if (index == std::ssize(entries_)) entries_.emplace_back();
  entries_[index].failed.insert(confirmed.occasion);
  entries_[index].signatures.insert(confirmed.signature);
  entries_[index].shortest = std::move(confirmed);
}

/// No rule explains a crash or a hang, nor a wrong undo.
bool FaultBook::revises_theory(const Suspicion& confirmed) {
  const std::string& kind = confirmed.fault.kind;
  if (!confirmed.situation || kind == kCrash || kind == kHang || kind == kQuestion) return false;
  const bool is_about_win = confirmed.is(trace::FaultKind::WrongWin);
  const bool may_touch = confirmed.fault.level > 0 && !confirmed.is(trace::FaultKind::GoalChanged);
  return run_.revise_if(run_.theory.extend(*confirmed.trial) ||
                        run_.theory.retract(*confirmed.trial, is_about_win,
                                            may_touch ? confirmed.touched : std::vector<Cell>()));
}

std::optional<int> FaultBook::investigate(const Suspicion& suspicion, const ProbeLevel& level,
                                          bool hands_level) {
  std::optional<int> index = find(suspicion);
  if (!index && suspicion.situation && run_.revise_if(run_.theory.extend(*suspicion.trial)))
    return std::nullopt;
  if (index) ++entries_[*index].sightings;
  if (!index || may_improve_on(entries_[*index], suspicion, level)) {
    run_.control.on_progress(Stage::Shrinking, run_.report);
    if (std::optional<Suspicion> confirmed =
            shrink(run_, level, hands_level, barriers_, suspicion)) {
      if (!find(*confirmed) && revises_theory(*confirmed)) return std::nullopt;
      index = find(*confirmed).value_or(entries_.size());
      if (*index == std::ssize(entries_) || is_better(*confirmed, entries_[*index].shortest)) {
        keep(*index, std::move(*confirmed));
      }
    } else if (!index) {
      if (std::ranges::count(suspicion.fault.moves, Input::Restart) > 0) run_.can_restart = false;
      run_.note(
          run_.is_stopped
              ? "The run ended before a possible fault could be reproduced, so it is not reported."
              : "The game once seemed to break a rule, but not when the same keys were played "
                "again, so no fault is reported for it.");
    }
  }
  if (index) {
    if (is_own_fault(*index, suspicion.occasion))
      entries_[*index].failed.insert(suspicion.occasion);
    write_down();
  }
  bar(suspicion, index ? entries_[*index].sightings : 0, hands_level);
  const auto is_fault = [](const Entry& entry) { return entry.shortest.fault.kind != kQuestion; };
  if (!index || !is_fault(entries_[*index])) return std::nullopt;
  return static_cast<int>(std::count_if(entries_.begin(), entries_.begin() + *index, is_fault));
}

void FaultBook::bar(const Suspicion& suspicion, int sightings, bool hands_level) {
  if (!suspicion.situation) {
    if (sightings > 0) faulty_inputs_.insert(suspicion.fault.moves.back());
    if (suspicion.fault.moves.back() == Input::Restart) run_.can_restart = false;
    return;
  }
  const Situation& failed = *suspicion.situation;
  const int index = failed.index();
  ++failures_[index];
  if (!hands_level && (sightings > 0 || failures_[index] > 1))
    barriers_.bar(index, suspicion.player);
  if (sightings == 0) return;
  if (failures_[index] >= kMostFailedPlaces ||
      (!passed_[index] && (sightings > 1 || hands_level))) {
    barriers_.everywhere.set(index);
  }
  for (int other = 0; other < Situation::kCount; ++other) {
    const Situation situation = Situation::at(other);
    if (passed_[other]) continue;
    if ((suspicion.fault.kind == kHang && situation.is_like(failed)) ||
        (suspicion.is(trace::FaultKind::WrongDirection) &&
         situation.direction == failed.direction)) {
      barriers_.everywhere.set(other);
    }
  }
}

}  // namespace sokoscope::probe
