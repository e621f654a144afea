#include "core/legend/sources.h"

#include <algorithm>
#include <set>

#include "core/format/literal/literal.h"

namespace sokoscope {
namespace {

/// The kinds that the boards show with no help from a legend, as by a blank or a tile's name.
std::set<Flags> kinds_without_value(const LegendCandidate& candidate, const ValueBoards& boards) {
  std::set<Flags> kinds;
  const std::vector<Flags> flags = boards.stack_flags(candidate.meanings);
  for (const int index : candidate.fitting) {
    const ValueBoard& board = boards.boards[index];
    for (const ValueBoard::Count& each : board.counts) {
      for (const Flags kind : {kWall, kPlayer, kBox, kGoal}) {
        if (boards.stacks[each.stack].known & kind) kinds.insert(kind);
      }
    }
    // Blanks around the walls say nothing of the floor within.
    for (const int cell : WalkedArea::of(board, flags).cells) {
      if (boards.stacks[board.cells[cell]] == ValueStack{}) kinds.insert(kFloor);
    }
  }
  return kinds;
}

bool is_sum_of_box_and_goal(int value, const Meanings& meanings, const ValueBoards& boards) {
  const auto number_of = [&](Flags kind) -> std::optional<int> {
    if (std::ranges::count(meanings, kind) != 1) return std::nullopt;
    return whole_number_in(boards.values[std::ranges::find(meanings, kind) - meanings.begin()]);
  };
  const std::optional<int> box = number_of(kBox);
  const std::optional<int> goal = number_of(kGoal);
  return meanings[value] == (kBox | kGoal) && box && goal &&
         whole_number_in(boards.values[value]) == *box + *goal;
}

}  // namespace

std::vector<Legend::Source> sources_of(const LegendCandidate& candidate, const ValueBoards& boards,
                                       std::span<const ValueHint> hints) {
  using Source = Legend::Source;
  std::vector<Source> sources(hints.size(), Source::Guess);
  std::set<Flags> taken = kinds_without_value(candidate, boards);
  const auto is_on_fitting_board = [&](int value) {
    return std::ranges::any_of(candidate.fitting, [&](int board) {
      return boards.count(boards.boards[board], value) > 0;
    });
  };
  std::vector<int> rivals;  // for the one value that a kind gets without evidence
  for (int value = 0; value < boards.value_count(); ++value) {
    const Flags meaning = candidate.meanings[value];
    if (candidate.is_outside[value]) {
      sources[value] = Source::OutsideWalls;
    } else if (const std::optional<Source> evidence = hints[value].evidence_for(meaning)) {
      sources[value] = *evidence;
      // Code may well declare the grass, and leave the commoner plain floor unsaid.
      if (*evidence == Source::Code && meaning == kFloor) {
        rivals.push_back(value);
      } else if (is_on_fitting_board(value)) {
        taken.insert(meaning);
      }
    } else if (hints[value].speaks_against(meaning)) {
      continue;
    } else if (!hints[value].has_unknown_name() &&
               is_sum_of_box_and_goal(value, candidate.meanings, boards)) {
      sources[value] = Source::Sum;
    } else {
      rivals.push_back(value);
    }
  }
  std::ranges::stable_sort(rivals, std::greater(),
                           [&](int value) { return boards.frequencies[value]; });
  for (const int value : rivals) {
    // Whatever can be floor leaves a level sound as a box on a goal too, so the two are rivals.
    const Flags meaning = candidate.meanings[value];
    const bool is_placed_box = meaning == (kBox | kGoal);
    const bool is_first = taken.insert(is_placed_box ? kFloor : meaning).second;
    if (is_first && !is_placed_box && sources[value] == Source::Guess)
      sources[value] = Source::SoundLevels;
  }
  return sources;
}

}  // namespace sokoscope
