#include "core/legend/sources.h"

#include <algorithm>
#include <set>

#include "core/format/literal/literal.h"
#include "core/text/strings.h"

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

/// Their numbers added up, or their symbols written together.
bool is_sum_of_box_and_goal(int value, const Meanings& meanings, const ValueBoards& boards) {
  if (meanings[value] != (kBox | kGoal) || std::ranges::count(meanings, kBox) != 1 ||
      std::ranges::count(meanings, kGoal) != 1) {
    return false;
  }
  const std::string& box = boards.values[std::ranges::find(meanings, kBox) - meanings.begin()];
  const std::string& goal = boards.values[std::ranges::find(meanings, kGoal) - meanings.begin()];
  const std::string& sum = boards.values[value];
  if (!whole_number_in(box) || !whole_number_in(goal))
    return sum == box + goal || sum == goal + box;
  return whole_number_in(sum) == *whole_number_in(box) + *whole_number_in(goal);
}

/// The code does for it what it does for a box, and what it does for a goal.
bool is_made_of_box_and_goal(int value, const Meanings& meanings,
                             std::span<const ValueHint> hints) {
  std::set<std::string> parts;
  for (const Flags kind : {kBox, kGoal}) {
    if (std::ranges::count(meanings, kind) != 1) return false;
    parts.insert(hints[std::ranges::find(meanings, kind) - meanings.begin()].declared().spelling);
  }
  return meanings[value] == (kBox | kGoal) && hints[value].declared().sums.contains(parts);
}

/// A value that the code only treats as a box is one on a goal only beside a commoner plain box.
bool lacks_plain_box(int value, const Meanings& meanings, const ValueBoards& boards,
                     std::span<const ValueHint> hints) {
  if (meanings[value] != (kBox | kGoal) || hints[value].declared().kinds() != kBox) return false;
  for (int other = 0; other < boards.value_count(); ++other) {
    if (meanings[other] == kBox && hints[other].is_stated(kBox) &&
        !hints[other].declared().is_special &&
        boards.frequencies[other] > boards.frequencies[value]) {
      return false;
    }
  }
  const auto usual_box = std::ranges::find(boards.values, "$");
  return boards.values[value] != "*" || usual_box == boards.values.end();
}

/// Beside another floor, what is called void or background may as well stop the player.
bool is_nothing_beside_floor(int value, const LegendCandidate& candidate, const ValueBoards& boards,
                             std::span<const ValueHint> hints) {
  const auto is_named_nothing = [&](int each) {
    return names_nothing(hints[each].declared().name) || names_nothing(boards.values[each]);
  };
  if (candidate.meanings[value] != kFloor || !is_named_nothing(value)) return false;
  for (int other = 0; other < boards.value_count(); ++other) {
    if (candidate.meanings[other] == kFloor && !candidate.is_outside[other] &&
        !is_named_nothing(other) && hints[other].evidence_for(kFloor)) {
      return true;
    }
  }
  return false;
}

bool share_a_line(const ValueHint& a, const ValueHint& b) {
  return a.declared().is_spoken_of && a.declared().line == b.declared().line &&
         a.declared().file == b.declared().file;
}

/// What the code makes in one breath with the plain box, as in `case 3: case 5:`, is such a box.
bool is_made_as_plain_box(int value, const Meanings& meanings, std::span<const ValueHint> hints) {
  const auto box = std::ranges::find(meanings, kBox);
  return meanings[value] == (kBox | kGoal) && std::ranges::count(meanings, kBox) == 1 &&
         hints[value].is_stated(kBox) && !hints[value].declared().is_special &&
         share_a_line(hints[value], hints[box - meanings.begin()]) &&
         hints[value].declared().is_shared;
}

/// Where one line of the code takes a letter in either case, the two are one value. So are those
/// of a letter that it does not speak of.
void share_among_letter_cases(const LegendCandidate& candidate, const ValueBoards& boards,
                              std::span<const ValueHint> hints,
                              std::vector<Legend::Source>& sources) {
  std::vector<std::pair<int, int>> twins;
  bool ignores_case = false;
  for (int value = 0; value < boards.value_count(); ++value) {
    for (int other = 0; other < boards.value_count(); ++other) {
      if (other == value || !equals_any_case(boards.values[value], boards.values[other]) ||
          candidate.meanings[other] != candidate.meanings[value])
        continue;
      twins.emplace_back(value, other);
      ignores_case |= share_a_line(hints[value], hints[other]);
    }
  }
  for (const auto& [value, other] : twins) {
    const bool is_unsaid =
        !hints[value].declared().is_spoken_of && !hints[other].declared().is_spoken_of;
    if (sources[value] == Legend::Source::Guess &&
        (is_unsaid ? ignores_case : share_a_line(hints[value], hints[other])))
      sources[value] = sources[other];
  }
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
      continue;
    }
    if (is_made_of_box_and_goal(value, candidate.meanings, hints)) {
      sources[value] = Source::Code;
      continue;
    }
    if (is_nothing_beside_floor(value, candidate, boards, hints)) continue;
    if (lacks_plain_box(value, candidate.meanings, boards, hints) &&
        !is_sum_of_box_and_goal(value, candidate.meanings, boards)) {
      rivals.push_back(value);
      continue;
    }
    if (is_made_as_plain_box(value, candidate.meanings, hints)) {
      sources[value] = Source::Code;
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
    } else if ((!hints[value].declared().is_spoken_of || hints[value].is_stated(meaning)) &&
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
      sources[value] = hints[value].is_stated(meaning) ? Source::Code : Source::SoundLevels;
  }
  share_among_letter_cases(candidate, boards, hints, sources);
  return sources;
}

}  // namespace sokoscope
