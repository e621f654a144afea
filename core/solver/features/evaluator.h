#pragma once

#include <span>
#include <vector>

#include "core/solver/features/features.h"
#include "core/solver/features/hotspots.h"
#include "core/solver/features/plan_progress.h"
#include "core/solver/search/explorer.h"
#include "core/solver/search/move_generator.h"

namespace sokoscope {

/// Computes the Features of a position and, incrementally, those of each position that is one box
/// move away. Boxes that the plan has already placed do not count as hindrances or contacts.
class FeatureEvaluator {
 public:
  FeatureEvaluator(Explorer& explorer, const Hotspots& hotspots, Plan plan);

  /// The features of the explorer's current position.
  Features measure();

  /// The moves from the state, which has been measured: box by box, and the nearest first. Valid
  /// until the next call.
  std::span<const Candidate> candidates();

  /// The same for only some boxes: those not yet placed, until one can be.
  std::span<const Candidate> some_candidates();

 private:
  bool is_misplaced(Piece box) const;
  void measure_progress(Square lifted);
  bool blocks_neighbour(Square box) const;
  void add_candidates(Square box, std::span<const Stop> stops, Openness without);

  Explorer& explorer_;
  const Hotspots& hotspots_;
  PlanProgress progress_;
  MoveGenerator generator_;
  Features features_;
  int remoteness_ = 0;  ///< of all boxes, placed or not
  std::vector<Square> misplaced_;
  std::vector<std::uint8_t> is_placed_;
  std::vector<std::uint8_t> hindrances_;  ///< by square, for one more box there
  std::vector<std::uint8_t> contacts_;    ///< the same
  std::pmr::vector<Candidate> candidates_;
};

}  // namespace sokoscope
