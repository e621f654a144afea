#pragma once

#include "core/probe/move_search.h"
#include "core/probe/playthrough.h"

namespace sokoscope::probe {

/// Keeps each fault once in the run's report, and what play has to keep away from to get past it.
class FaultBook {
 public:
  explicit FaultBook(Run& run) : run_(run) {}

  /// Takes over what is known from the level before.
  void inherit(const FaultBook& earlier);

  void passed(const Occasion& occasion);

  /// Brings the report's faults, and the marks of the moves that fail by themselves, up to date
  /// with all that has passed or failed so far.
  void write_down();

  /// Confirms and shrinks the suspicion, unless its fault is known. Returns the fault's index; none
  /// where it did not come again, or has changed the theory. The game is left in no known state.
  std::optional<int> investigate(const Suspicion& suspicion, const ProbeLevel& level,
                                 bool hands_level);

  /// False for an undo after a blocked move, where the fault shows without that move too.
  bool is_own_fault(int index, const Occasion& occasion) const;

  /// For a move at which the game rightly ends.
  void keep_away(const Situation& situation, Square player) {
    barriers_.bar(situation.index(), player);
  }

  /// Places in them are those of the game's own level.
  const Barriers& barriers() const { return barriers_; }

  /// Whether an undo, or a restart, has shown a fault.
  bool is_faulty(Input input) const { return faulty_inputs_.contains(input); }

 private:
  struct Entry {
    std::set<std::string> signatures;
    Suspicion shortest;
    std::set<Occasion> failed;
    int sightings = 1;
  };

  std::optional<int> find(const Suspicion& suspicion) const;
  bool explains(const Suspicion& one, const Suspicion& other) const;
  bool is_better(const Suspicion& one, const Suspicion& other) const;
  bool may_improve_on(const Entry& entry, const Suspicion& suspicion,
                      const ProbeLevel& level) const;
  bool revises_theory(const Suspicion& confirmed);
  void keep(int index, Suspicion confirmed);
  void bar(const Suspicion& suspicion, int sightings, bool hands_level);

  Run& run_;
  std::vector<Entry> entries_;  ///< as the report's faults
  Barriers barriers_;
  SituationSet passed_;
  std::set<Occasion> passed_occasions_;
  std::array<int, Situation::kCount> failures_{};
  std::set<Input> faulty_inputs_;
};

}  // namespace sokoscope::probe
