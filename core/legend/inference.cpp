#include "core/legend/inference.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>
#include <set>

#include "core/format/formats.h"
#include "core/format/layers/vocabulary.h"
#include "core/legend/candidates.h"
#include "core/legend/sources.h"
#include "core/lint/lint.h"
#include "core/solver/solver.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostCellsKept = 1'000'000;
constexpr int kMostValues = 200;
constexpr std::size_t kLargestCode = std::size_t{4} << 20;  ///< a larger file is data

/// An unsolvable level outweighs an odd choice of symbols, but not `$` for a goal.
constexpr int kUnsolvableCost = 6;

// Searches only break ties, so a few short ones on the smallest boards will do.
constexpr std::size_t kSearchedBoards = 6;
constexpr std::size_t kLargestSearched = 900;  ///< cells
constexpr std::uint64_t kSearchNodes = 2'000;
constexpr std::size_t kSearchMemory = std::size_t{32} << 20;

std::ptrdiff_t guesses_of(const LegendCandidate& candidate) {
  return std::ranges::count(candidate.sources, Legend::Source::Guess);
}

/// As many values mean what nothing speaks for as are vouched for.
bool is_mostly_guessed(const LegendCandidate& candidate, std::span<const ValueHint> hints) {
  constexpr int kFewestGuesses = 3;
  int blind = 0;
  for (std::size_t value = 0; value < hints.size(); ++value) {
    blind +=
        candidate.sources[value] == Legend::Source::Guess && !hints[value].declared().is_spoken_of;
  }
  return blind >= kFewestGuesses && blind * 2 >= std::ssize(hints);
}

bool differ_only_in_guesses(const LegendCandidate& a, const LegendCandidate& b) {
  for (std::size_t value = 0; value < a.meanings.size(); ++value) {
    const bool both_guess =
        a.sources[value] == Legend::Source::Guess && b.sources[value] == Legend::Source::Guess;
    if (!both_guess && a.meanings[value] != b.meanings[value]) return false;
  }
  return true;
}

/// A reading that needs a guess itself does not outweigh one with another player by needing fewer.
void doubt_disputed_values(LegendCandidate& candidate, const LegendCandidate& rival) {
  const auto is_player = [](Flags meaning) { return (meaning & kPlayer) != 0; };
  if (std::ranges::equal(candidate.meanings, rival.meanings, {}, is_player, is_player)) return;
  for (std::size_t value = 0; value < candidate.meanings.size(); ++value) {
    if (candidate.sources[value] == Legend::Source::SoundLevels &&
        is_player(candidate.meanings[value]) != is_player(rival.meanings[value]))
      candidate.sources[value] = Legend::Source::Guess;
  }
}

/// Leaves those with the most evidence, and for each only its cheapest guesses, so that no search
/// decides what a further value means. The order stays.
void keep_best_evidenced(std::vector<LegendCandidate>& candidates) {
  const std::ptrdiff_t fewest = guesses_of(*std::ranges::min_element(candidates, {}, guesses_of));
  std::vector<LegendCandidate> kept;
  for (const LegendCandidate& candidate : candidates) {
    const bool is_new = std::ranges::none_of(
        kept, [&](const LegendCandidate& each) { return differ_only_in_guesses(each, candidate); });
    if (is_new && guesses_of(candidate) == fewest) kept.push_back(candidate);
  }
  for (const LegendCandidate& rival : candidates) {
    if (fewest == 0 || guesses_of(rival) == fewest) continue;
    for (LegendCandidate& each : kept) doubt_disputed_values(each, rival);
  }
  candidates = std::move(kept);
}

/// To make a level solvable by taking B for the goal and G for the box may hide its fault. So a
/// meaning is a guess where a cheaper candidate has one that suits the value's spelling better.
void doubt_overruled_spellings(std::vector<LegendCandidate>& candidates,
                               std::span<const ValueHint> hints) {
  for (LegendCandidate& candidate : candidates) {
    for (const LegendCandidate& cheaper : candidates) {
      for (std::size_t value = 0; cheaper.cost < candidate.cost && value < hints.size(); ++value) {
        if (hints[value].cost_of(cheaper.meanings[value]) <
            hints[value].cost_of(candidate.meanings[value]))
          candidate.sources[value] = Legend::Source::Guess;
      }
    }
  }
}

class CandidateJudge {
 public:
  explicit CandidateJudge(const ValueBoards& boards) : boards_(boards) {}

  /// Keeps those that are cheapest once their unsolvable levels are counted.
  void keep_best(std::vector<LegendCandidate>& candidates) const {
    if (candidates.size() == 1) return;
    int least = std::numeric_limits<int>::max();
    for (LegendCandidate& candidate : candidates) {
      add_searches(candidate, add_deadlocks(candidate, least), least);
      least = std::min(least, candidate.cost);
    }
    std::erase_if(candidates,
                  [&](const LegendCandidate& candidate) { return candidate.cost > least; });
  }

 private:
  /// By stack. What is only guessed to be a box on a goal must not block the way.
  std::vector<Flags> flags_to_search(const LegendCandidate& candidate) const {
    Meanings meanings = candidate.meanings;
    for (std::size_t value = 0; value < meanings.size(); ++value) {
      if (meanings[value] == (kBox | kGoal) && candidate.sources[value] == Legend::Source::Guess)
        meanings[value] = kFloor;
    }
    return boards_.stack_flags(meanings);
  }

  /// Gives the boards that are not deadlocked at the start. It stops once the cost is past `least`.
  std::vector<int> add_deadlocks(LegendCandidate& candidate, int least) const {
    const std::vector<Flags> flags = flags_to_search(candidate);
    std::vector<int> undecided;
    for (const int index : candidate.fitting) {
      if (candidate.cost > least) break;
      const Level level{grid_with(boards_.boards[index], flags)};
      if (lint_level(level).soundness != Soundness::Deadlocked) {
        undecided.push_back(index);
      } else {
        candidate.cost += kUnsolvableCost;
      }
    }
    return undecided;
  }

  void add_searches(LegendCandidate& candidate, std::vector<int> undecided, int least) const {
    const std::vector<Flags> flags = flags_to_search(candidate);
    std::ranges::stable_sort(undecided, {},
                             [&](int index) { return boards_.boards[index].cells.size(); });
    undecided.resize(std::min(undecided.size(), kSearchedBoards));
    for (const int index : undecided) {
      if (candidate.cost > least || boards_.boards[index].cells.size() > kLargestSearched) break;
      const Grid grid = grid_with(boards_.boards[index], flags);
      const Board board(grid);
      const std::optional<Position> start = board.position_of(grid);
      const SolverLimits limits{.nodes = kSearchNodes, .memory_bytes = kSearchMemory};
      if (start && solve(board, *start, limits).verdict == Verdict::Unsolvable)
        candidate.cost += kUnsolvableCost;
    }
  }

  const ValueBoards& boards_;
};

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

/// It goes against `#` or `$`, or has every player start on a goal.
bool is_far_fetched(const LegendCandidate& candidate, std::span<const ValueHint> hints) {
  for (std::size_t value = 0; value < hints.size(); ++value) {
    if (hints[value].cost_of(candidate.meanings[value]) >= kUnsolvableCost) return true;
  }
  return std::ranges::count(candidate.meanings, kPlayer) == 0;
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

/// Where the code gives every box and goal a colour, and both have the same few, those are labels.
void take_colours(std::vector<Legend::Entry>& entries, const ValueBoards& boards,
                  std::span<const ValueHint> hints) {
  const auto hint_of = [&](const Legend::Entry& entry) -> const ValueHint& {
    return hints[std::ranges::find(boards.values, entry.value) - boards.values.begin()];
  };
  std::map<Flags, std::set<std::string>> colours;
  std::size_t pieces = 0;
  for (const Legend::Entry& entry : entries) {
    if (!(entry.flags & (kBox | kGoal))) continue;
    const std::string& colour = hint_of(entry).declared().colour;
    if (!hint_of(entry).is_stated(entry.flags) || std::ranges::count(Labels::kColours, colour) == 0)
      return;
    colours[entry.flags].insert(colour);
    ++pieces;
  }
  if (colours[kBox].size() < 2 || colours[kBox] != colours[kGoal] ||
      pieces != 2 * colours[kBox].size())
    return;
  for (Legend::Entry& entry : entries) {
    if (entry.flags != kBox && entry.flags != kGoal) continue;
    const Declaration& declared = hint_of(entry).declared();
    entry = {entry.value,  labelled(entry.flags, *Labels().add(declared.colour)),
             false,        Legend::Source::Code,
             {},           declared.file,
             declared.line};
  }
}

/// `entry`, with the place in the code that speaks for it or against it.
Legend::Entry entry_of(Legend::Entry entry, const ValueHint& hint) {
  const Declaration& declared = hint.declared();
  if (entry.is_guess() && declared.name != entry.value) entry.other_name = declared.name;
  if (entry.source == Legend::Source::Code || !entry.other_name.empty()) {
    entry.file = declared.file;
    entry.line = declared.line;
  }
  return entry;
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
      entries.push_back(entry_of(
          {text, kind.flags, candidate.is_outside[value], candidate.sources[value]}, hints[value]));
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
  // With no walls and a guess to spare, almost any few lines of text make a level.
  std::erase_if(candidates, [&](const LegendCandidate& each) {
    return (!each.is_closed && each.fitting.size() == 1 && guesses_of(each) > 0) ||
           is_mostly_guessed(each, hints);
  });
  if (candidates.empty()) return {};
  keep_best_evidenced(candidates);
  doubt_overruled_spellings(candidates, hints);
  CandidateJudge(boards).keep_best(candidates);
  // A level in the usual symbols that needs this much explaining has a mistake, and no legend.
  const auto is_usual = [](const std::string& value) {
    return value.size() == 1 && holds("#@+$*.", value[0]);
  };
  if (std::ranges::all_of(boards.values, is_usual)) {
    std::erase_if(candidates,
                  [&](const LegendCandidate& each) { return is_far_fetched(each, hints); });
  }

  std::vector<Legend> legends;
  for (const LegendCandidate& candidate : candidates) {
    Legend legend = legend_of(boards, candidate, hints);
    if (!legend.empty() && std::ranges::count(legends, legend) == 0)
      legends.push_back(std::move(legend));
  }
  return legends;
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
  }
  int players = 0;
  for (int value = 0; value < boards.value_count(); ++value)
    players += candidate.meanings[value] == kPlayer ? boards.frequencies[value] : 0;
  // A usual symbol gives way to the code: dots are floor beside a goal of another symbol, and a
  // goal has no player on it where each board has one already.
  for (int value = 0; value < boards.value_count(); ++value) {
    const Declaration& declared = hints[value].declared();
    if (boards.values[value] == "." && (stated & kGoal) && !declared.is_spoken_of)
      candidate.meanings[value] = kFloor;
    if (boards.values[value] == "+" && declared.kinds() == kGoal &&
        players >= std::ssize(boards.boards))
      candidate.meanings[value] = kGoal;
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
  return legend_of(boards, candidate, hints);
}

std::vector<ValueHint> hints_of(const ValueBoards& boards,
                                const std::map<std::string, Declaration>& declarations,
                                bool binds) {
  std::vector<ValueHint> hints;
  hints.reserve(boards.values.size());
  for (const std::string& value : boards.values) hints.emplace_back(declarations.at(value), binds);
  return hints;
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
  if (std::vector<Legend> legends = legends_by_soundness(boards, bound); !legends.empty())
    return legends;
  const Legend by_code = legend_by_code(boards, bound);
  const bool is_counted =
      std::ranges::any_of(declarations, [](const auto& each) { return each.second.is_counted; });
  const std::vector<ValueHint> free = hints_of(boards, declarations, false);
  std::vector<Legend> legends;
  if ((by_code.empty() || is_counted) &&
      !std::ranges::equal(bound, free, {}, &ValueHint::named, &ValueHint::named))
    legends = legends_by_soundness(boards, free);
  if (legends.empty() && !by_code.empty()) legends = {by_code};
  return legends;
}

Legend contradicted_symbols(const Pack& pack, const GameCode& code) {
  std::set<Flags> kinds;
  bool has_stand_ins = false;
  for (const Level& level : pack.levels) {
    kinds.insert(level.grid.cells().begin(), level.grid.cells().end());
    has_stand_ins |= level.source.stand_ins > 0;
  }
  ValueCensus census;
  for (const char symbol : std::string_view(has_stand_ins ? "#@+$*.-_pPbB" : "#@+$*.")) {
    if (kinds.contains(flags_of(symbol)) && holds(pack.text, symbol)) census[{symbol}] = {1, 1};
  }
  std::vector<Legend::Entry> entries;
  for (const auto& [symbol, declared] : code.declarations(census)) {
    const ValueHint hint(declared, false);
    const Flags usual = flags_of(symbol[0]);
    const bool is_drawn_in_part = !declared.is_other_thing && (declared.kinds() & usual);
    const bool is_letter_of_unknown_thing =
        is_letter(symbol[0]) && declared.is_spoken_of && declared.meanings.empty();
    if ((hint.speaks_against(usual) && !is_drawn_in_part) || is_letter_of_unknown_thing)
      entries.push_back(entry_of({symbol, usual, false, Legend::Source::Guess}, hint));
  }
  return Legend(std::move(entries));
}

bool is_playable_as_read(const Level& level) {
  const Grid& grid = level.grid;
  if (grid.empty()) return true;  // over a limit, which no legend mends
  const bool has_own_game = (grid.kinds() & kBeyondClassic) || grid.rules.win != WinRule::Exact;
  if (has_own_game) return level.source.strays.empty() && grid.count(kPlayer) == 1;
  return level.source.strays.empty() && grid.count(kPlayer) == 1 &&
         grid.count(kBox) == grid.count(kGoal) && grid.count(kBox) > grid.count(kBox | kGoal);
}

bool may_need_legend(const Pack& pack) {
  if (!format_of(pack).reads_with_legend) return false;
  return std::ranges::any_of(pack.levels,
                             [](const Level& level) { return !level.source.strays.empty(); }) ||
         std::ranges::none_of(pack.levels, is_playable_as_read);
}

}  // namespace sokoscope
