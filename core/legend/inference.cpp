#include "core/legend/inference.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "core/format/formats.h"
#include "core/format/layers/vocabulary.h"
#include "core/legend/ranking.h"
#include "core/legend/sources.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostCellsKept = 1'000'000;
constexpr int kMostValues = 200;
constexpr std::size_t kFewestForPlayer = 3;                 ///< boards that have a value once
constexpr std::size_t kLargestCode = std::size_t{4} << 20;  ///< a larger file is data

/// By value, on how many cells of the boards that the candidate is about: those that fit, and those
/// that are made mostly of the same values. Empty where more of these fail than fit.
std::vector<int> uses_of_values(const ValueBoards& boards, const LegendCandidate& candidate) {
  std::vector<bool> is_fitting_stack(boards.stacks.size());
  for (const int index : candidate.fitting) {
    for (const ValueBoard::Count& each : boards.boards[index].counts)
      is_fitting_stack[each.stack] = true;
  }
  const std::vector<Flags> flags = boards.stack_flags(candidate.meanings);
  std::vector<int> uses(boards.value_count());
  std::size_t related = 0;
  for (const ValueBoard& board : boards.boards) {
    std::size_t shared = 0;
    bool has_pieces = false;
    for (const ValueBoard::Count& each : board.counts) {
      shared += is_fitting_stack[each.stack] ? each.cells : 0;
      has_pieces |= (flags[each.stack] & (kPlayer | kBox)) != 0;
    }
    if (shared * 5 < board.cells.size() * 4 || !has_pieces) continue;
    ++related;
    for (const ValueBoard::Count& each : board.counts) {
      for (const int value : boards.stacks[each.stack].values) uses[value] += each.cells;
    }
  }
  if (candidate.fitting.size() * 2 < related) uses.clear();
  return uses;
}

bool has_usual_meaning(const std::string& value, Flags meaning) {
  return value.size() == 1 && flags_of(value[0]) == meaning;
}

/// Floor that the game calls `ICE` or `Tile.Pit` is that kind. A door needs a plate to open it.
void take_named_kinds(std::vector<Legend::Entry>& entries) {
  const auto kind_of = [](const Legend::Entry& entry) {
    if (!entry.is_guess()) return kFloor;
    return kind_of_name(entry.other_name.empty() ? entry.value : entry.other_name).value_or(kFloor);
  };
  const bool has_clear_doors = std::ranges::count(entries, kDoor, kind_of) == 1 &&
                               std::ranges::count(entries, kPlate, kind_of) == 1;
  for (Legend::Entry& entry : entries) {
    const Flags kind = kind_of(entry);
    const bool is_counted = entry.flags != kFloor && entry.flags != kWall;
    if (kind == kFloor || is_counted || ((kind & (kPlate | kDoor)) && !has_clear_doors)) continue;
    entry.flags = kind;
    entry.source = entry.other_name.empty() ? Legend::Source::Name : Legend::Source::Code;
  }
}

const ValueHint& hint_for(const Legend::Entry& entry, const ValueBoards& boards,
                          std::span<const ValueHint> hints) {
  return hints[std::ranges::find(boards.values, entry.value) - boards.values.begin()];
}

/// Where the code gives every box and goal a colour, and both have the same few, those are labels.
void take_colours(std::vector<Legend::Entry>& entries, const ValueBoards& boards,
                  std::span<const ValueHint> hints) {
  std::map<Flags, std::set<std::string>> colours;
  std::size_t pieces = 0;
  for (const Legend::Entry& entry : entries) {
    if (!(entry.flags & (kBox | kGoal))) continue;
    const ValueHint& hint = hint_for(entry, boards, hints);
    const std::string& colour = hint.declared().colour;
    if (!hint.is_stated(entry.flags) || std::ranges::count(Labels::kColours, colour) == 0) return;
    colours[entry.flags].insert(colour);
    ++pieces;
  }
  if (colours[kBox].size() < 2 || colours[kBox] != colours[kGoal] ||
      pieces != 2 * colours[kBox].size())
    return;
  for (Legend::Entry& entry : entries) {
    if (entry.flags != kBox && entry.flags != kGoal) continue;
    const Declaration& declared = hint_for(entry, boards, hints).declared();
    entry = {entry.value,  labelled(entry.flags, *Labels().add(declared.colour)),
             false,        Legend::Source::Code,
             {},           declared.file,
             declared.line};
  }
}

/// Where there are several sorts of both, as small and big ones, each box may have its own goal.
void doubt_sorts_of_pieces(Legend& legend, const ValueBoards& boards,
                           std::span<const ValueHint> hints) {
  std::vector<Legend::Entry> entries = legend.entries();
  std::map<Flags, std::set<std::string>> sorts;
  for (const Legend::Entry& entry : entries) {
    if (!entry.is_guess()) sorts[entry.flags].insert(lower_case(entry.value));
  }
  if (sorts[kBox].size() < 2 || sorts[kGoal].size() < 2) return;
  for (Legend::Entry& entry : entries) {
    if (entry.flags != kBox || entry.is_guess()) continue;
    entry = hint_for(entry, boards, hints).cited({entry.value, kBox, false, Legend::Source::Guess});
  }
  legend = Legend(std::move(entries));
}

/// Empty where the candidate does not hold, or says no more than the usual symbols do.
Legend legend_of(const ValueBoards& boards, const LegendCandidate& candidate,
                 std::span<const ValueHint> hints) {
  const std::vector<int> uses = uses_of_values(boards, candidate);
  if (uses.empty()) return {};
  std::vector<Legend::Entry> entries;
  int unusual = 0;
  for (int value = 0; value < boards.value_count(); ++value) {
    unusual +=
        uses[value] > 0 && !has_usual_meaning(boards.values[value], candidate.meanings[value]);
  }
  for (const CellKind& kind : kCellKinds) {
    for (int value = 0; value < boards.value_count(); ++value) {
      if (uses[value] == 0 || candidate.meanings[value] != kind.flags) continue;
      const std::string& text = boards.values[value];
      // One cell that the counts say nothing about is more likely a slip of the finger.
      const bool is_uncounted =
          kind.flags == kFloor || kind.flags == kWall || kind.flags == (kBox | kGoal);
      const bool is_slip = uses[value] == 1 && is_uncounted && unusual == 1 &&
                           !has_usual_meaning(text, kind.flags) &&
                           !hints[value].declared().is_spoken_of;
      if (is_slip || holds(text, ',') || (text.size() > 1 && holds(text, '='))) return {};
      entries.push_back(hints[value].cited(
          {text, kind.flags, candidate.is_outside[value], candidate.sources[value]}));
    }
  }
  take_named_kinds(entries);
  take_colours(entries, boards, hints);
  const bool has_spaces_between = std::ranges::count(boards.stacks, ValueStack{}) == 0;
  return unusual > 0 || has_spaces_between ? Legend(std::move(entries)) : Legend();
}

std::vector<Legend> legends_by_soundness(const ValueBoards& boards,
                                         std::span<const ValueHint> hints) {
  std::vector<LegendCandidate> candidates = best_candidates(boards, hints);
  for (LegendCandidate& each : candidates) each.sources = sources_of(each, boards, hints);
  keep_likeliest(candidates, boards, hints);
  std::vector<Legend> legends;
  for (const LegendCandidate& candidate : candidates) {
    Legend legend = legend_of(boards, candidate, hints);
    if (!legend.empty() && std::ranges::count(legends, legend) == 0)
      legends.push_back(std::move(legend));
  }
  return legends;
}

/// The one value with no known meaning that most boards have as often as boxes.
std::optional<int> value_that_matches_boxes(const ValueBoards& boards, const Meanings& meanings,
                                            std::span<const ValueHint> hints) {
  std::vector<int> matches(hints.size());
  for (const ValueBoard& board : boards.boards) {
    int boxes = 0;
    for (int value = 0; value < boards.value_count(); ++value)
      boxes += meanings[value] == kBox ? boards.count(board, value) : 0;
    for (int value = 0; value < boards.value_count(); ++value)
      matches[value] += boxes > 0 && meanings[value] == kFloor &&
                        hints[value].likeliest() == kUnknown && boards.count(board, value) == boxes;
  }
  const auto is_most = [&](int count) {
    return count >= std::ssize(boards.boards) / 2 + 1 && count > 1;
  };
  if (std::ranges::count_if(matches, is_most) != 1) return std::nullopt;
  return static_cast<int>(std::ranges::find_if(matches, is_most) - matches.begin());
}

/// For a game whose levels are not sound by the classic rules. Empty unless the code names
/// three of wall, player, box and goal.
Legend legend_by_code(const ValueBoards& boards, std::span<const ValueHint> hints) {
  LegendCandidate candidate{.is_outside = std::vector<bool>(hints.size())};
  Flags stated = kFloor;
  for (const ValueHint& hint : hints) {
    const Flags meaning = hint.likeliest();
    candidate.meanings.push_back(meaning == kUnknown ? kFloor : meaning);
    if (hint.is_stated(meaning) && !hint.declared().is_passing) stated |= meaning;
    if (kind_of_name(hint.declared().name) == kExit) stated |= kGoal;  // as the aim of play
  }
  int players = 0;
  for (int value = 0; value < boards.value_count(); ++value)
    players += candidate.meanings[value] == kPlayer ? boards.frequencies[value] : 0;
  // Under a name that we do not know, the player is the one value that each board has once.
  std::vector<int> lone;
  for (int value = 0; players == 0 && value < boards.value_count(); ++value) {
    const auto has_one = [&](const ValueBoard& board) { return boards.count(board, value) == 1; };
    if (hints[value].likeliest() == kUnknown && std::ranges::all_of(boards.boards, has_one))
      lone.push_back(value);
  }
  if (lone.size() == 1) candidate.meanings[lone[0]] = kPlayer;
  if (std::ranges::count(candidate.meanings, kGoal) == 0 && !(stated & kGoal)) {
    if (const std::optional<int> goal = value_that_matches_boxes(boards, candidate.meanings, hints))
      candidate.meanings[*goal] = kGoal;
  }
  // A usual symbol gives way to the code: dots are floor beside a goal of another symbol, and a
  // goal has no player on it where each board has one already.
  for (int value = 0; value < boards.value_count(); ++value) {
    const Declaration& declared = hints[value].declared();
    if (boards.values[value] == "." && (stated & kGoal) && declared.meanings.empty())
      candidate.meanings[value] = kFloor;
    if (boards.values[value] == "+" && players >= std::ssize(boards.boards) &&
        !(declared.kinds() & (kPlayer | kWall | kBox)))
      candidate.meanings[value] = declared.kinds();
  }
  // Of two values for a box or a goal, the rarer is a box on a goal if the code vouches for that.
  for (int value = 0; value < boards.value_count(); ++value) {
    if (hints[value].evidence_for(kBox | kGoal) != Legend::Source::Code) continue;
    for (int other = 0; other < boards.value_count(); ++other) {
      if (candidate.meanings[other] == candidate.meanings[value] &&
          boards.frequencies[other] > boards.frequencies[value]) {
        candidate.meanings[value] = kBox | kGoal;
      }
    }
  }
  const std::vector<Flags> flags = boards.stack_flags(candidate.meanings);
  for (int index = 0; index < std::ssize(boards.boards); ++index) {
    Flags held = kFloor;
    for (const ValueBoard::Count& each : boards.boards[index].counts) held |= flags[each.stack];
    if ((held & kWall) && (held & (kPlayer | kBox))) candidate.fitting.push_back(index);
  }
  if (std::popcount(stated) < 3 || candidate.fitting.empty()) return {};
  candidate.sources = sources_of(candidate, boards, hints);
  if (lone.size() == 1 && boards.boards.size() < kFewestForPlayer)
    candidate.sources[lone[0]] = Legend::Source::Guess;
  return legend_of(boards, candidate, hints);
}

/// Any levels are sound once their spare boxes are taken for floor.
bool takes_box_for_floor(const Legend& legend) {
  return std::ranges::any_of(legend.entries(), [](const Legend::Entry& entry) {
    return entry.flags == kFloor && meaning_of_name(entry.other_name) == kBox;
  });
}

/// A game with pieces of its own may have sound levels only under a far-fetched legend.
bool is_plainer(const Legend& by_code, const Legend& by_soundness) {
  const auto guesses = [](const Legend& legend) {
    return std::ranges::count_if(legend.entries(), &Legend::Entry::is_guess);
  };
  Flags known = kFloor;
  for (const Legend::Entry& entry : by_code.entries())
    known |= entry.is_guess() ? kFloor : entry.flags;
  const bool guesses_piece = std::ranges::any_of(by_soundness.entries(), [](const auto& entry) {
    return entry.is_guess() && (entry.flags & (kPlayer | kBox | kGoal));
  });
  // The game has its goal, so a battery is no second one, however well that makes up the count.
  const bool renames_thing = std::ranges::any_of(by_soundness.entries(), [](const auto& entry) {
    return entry.is_guess() && entry.flags == kGoal && !entry.other_name.empty() &&
           !meaning_of_name(entry.other_name);
  });
  return guesses_piece && (known & kPlayer) && (known & kBox) && (known & (kGoal | kExit)) &&
         guesses(by_code) < guesses(by_soundness) + renames_thing;
}

std::vector<ValueHint> hints_of(const ValueBoards& boards,
                                const std::map<std::string, Declaration>& declarations,
                                bool binds) {
  std::vector<ValueHint> hints;
  hints.reserve(boards.values.size());
  for (const std::string& value : boards.values) hints.emplace_back(declarations.at(value), binds);
  return hints;
}

std::vector<Legend> best_legends(const ValueBoards& boards, std::span<const ValueHint> bound,
                                 const std::map<std::string, Declaration>& declarations) {
  std::vector<Legend> legends = legends_by_soundness(boards, bound);
  const Legend by_code = legend_by_code(boards, bound);
  if (!legends.empty()) return is_plainer(by_code, legends[0]) ? std::vector{by_code} : legends;
  const bool is_counted =
      std::ranges::any_of(declarations, [](const auto& each) { return each.second.is_counted; });
  const std::vector<ValueHint> free = hints_of(boards, declarations, false);
  const auto has = [&](Flags kind) {
    return std::ranges::count(by_code.entries(), kind, &Legend::Entry::flags) > 0;
  };
  // What the code calls a `TargetBox` may be the goal.
  const bool lacks_plain_goal = has(kBox | kGoal) && !has(kGoal);
  if ((by_code.empty() || is_counted || lacks_plain_goal) &&
      !std::ranges::equal(bound, free, {}, &ValueHint::named, &ValueHint::named))
    legends = legends_by_soundness(boards, free);
  if (!by_code.empty() && (legends.empty() || takes_box_for_floor(legends[0]))) legends = {by_code};
  return legends;
}

}  // namespace

void LegendInference::add(std::string text, ReadOptions options, const std::string& file) {
  if (cells_ >= kMostCellsKept) return;
  options.legend = options.project_legend = {};
  options.keeps_values = true;
  Result<Pack> pack = read_pack(std::move(text), options);
  if (!pack || pack->levels.empty() || !format_of(*pack).reads_with_legend) return;
  if (pack->text.size() <= kLargestCode)
    code_.add(pack->text, file.empty() ? options.file_name : file, true);
  for (Level& level : pack->levels) {
    cells_ += level.grid.cells().size();
    levels_.push_back(std::move(level));
  }
}

void LegendInference::add(const LegendInference& other) {
  if (cells_ >= kMostCellsKept) return;
  levels_.insert(levels_.end(), other.levels_.begin(), other.levels_.end());
  cells_ += other.cells_;
  code_.add(other.code_);
}

ValueCensus LegendInference::census() const { return ValueBoards::of(levels_).census(); }

std::vector<Legend> LegendInference::legends(GameCode code) const {
  const ValueBoards boards = ValueBoards::of(levels_);
  if (boards.values.empty() || boards.value_count() > kMostValues) return {};
  code.add(code_);
  const std::map<std::string, Declaration> declarations = code.declarations(boards.census());
  const std::vector<ValueHint> bound = hints_of(boards, declarations, true);
  std::vector<Legend> legends = best_legends(boards, bound, declarations);
  for (Legend& legend : legends) doubt_sorts_of_pieces(legend, boards, bound);
  return legends;
}

}  // namespace sokoscope
