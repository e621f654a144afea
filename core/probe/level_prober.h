#pragma once

#include "core/probe/pilot.h"
#include "core/probe/scripts.h"

namespace sokoscope::probe {

/// Probes one level of a game, under one theory of its rules.
class LevelProber {
 public:
  /// All must outlive it but `earlier`, which is that of the level before, or null. What was
  /// reached or found there is not looked for again.
  LevelProber(ProbedGame& game, const Control& control, Theory& theory, const LevelProber* earlier);
  LevelProber(const LevelProber&) = delete;

  /// False if it has changed the theory; then a new prober has to begin again.
  bool probe();

  /// Takes over the counts of starts and inputs.
  void count_on_from(const LevelProber& given_up);

  /// The shortest that gets past every fault; empty if none was found.
  InputList way_to_win() const;

  /// Of this level and those before it.
  Report report() const;

 private:
  std::vector<SituationResult>& listed() { return run_.report.situations; }
  Report without_foreign_situations(Report report) const;
  void list_situations();
  bool has_keys(const Script& script) const;
  bool is_wanted(int index);
  bool try_doubtful_tiles();
  void try_switches();
  void try_small_levels();
  bool plan_again();
  void steer(bool may_win);
  bool play_and_uncover(const InputList& way);
  void run_scripts(Pilot& pilot, const std::vector<Script>& scripts, bool wins);
  void judge_wrapping();
  void judge_unanswered_wins();
  void finish();

  Control control_;  ///< the caller's, but its reports lack what does not belong to the game
  Run run_;
  ProbeLevel level_;
  FaultBook book_;
  Pilot pilot_;
  std::function<bool()> keep_going_;
  Itinerary itinerary_;
  std::vector<Script> scripts_;
  std::pair<std::size_t, std::size_t> planned_for_;  ///< the sizes of the barriers
  std::vector<bool> belongs_;  ///< by listed situation: it is one of this game's
  std::vector<bool> had_run_;  ///< by script, as planned before any fault was known
};

}  // namespace sokoscope::probe
