#include "core/legend/enclosures.h"

#include <algorithm>
#include <numeric>

namespace sokoscope {
namespace {

constexpr int kNoValue = -1;
constexpr std::size_t kMostPlayerChoices = 8;
constexpr std::size_t kMostGroundChoices =
    4;  ///< wall and floor are among the most frequent values

class EnclosureFinder {
 public:
  EnclosureFinder(const ValueBoards& boards, std::span<const ValueHint> hints)
      : boards_(boards), hints_(hints), by_frequency_(boards.value_count()) {
    std::iota(by_frequency_.begin(), by_frequency_.end(), 0);
    std::ranges::stable_sort(by_frequency_, std::greater(),
                             [&](int value) { return boards.frequencies[value]; });
  }

  std::vector<Enclosing> find() && {
    for (const std::vector<int>& players : player_choices()) {
      for (const int wall : ground_choices(kWall, players)) {
        for (const int floor : ground_choices(kFloor, players)) {
          if (wall != floor || wall == kNoValue)
            add(players, walls_around(players, wall, floor), true);
        }
        Meanings open = with_players(players, kFloor);
        if (wall != kNoValue) open[wall] = kWall;
        add(players, std::move(open), false);
      }
    }
    return std::move(found_);
  }

 private:
  bool may_be(int value, Flags meaning) const {
    return hints_[value].cost_of(meaning) < ValueHint::kRuledOut;
  }

  /// Values with a name keep what that says of players and walls; all others get `rest`.
  Meanings with_players(const std::vector<int>& players, Flags rest) const {
    Meanings meanings(boards_.value_count(), rest);
    for (int value = 0; value < boards_.value_count(); ++value) {
      if (const std::optional<Flags> named = hints_[value].named())
        meanings[value] = *named & (kWall | kPlayer);
    }
    for (const int value : players) meanings[value] = kPlayer;
    return meanings;
  }

  int boards_with_one_player(const std::vector<int>& players) const {
    const std::vector<Flags> flags = boards_.stack_flags(with_players(players, kFloor));
    return static_cast<int>(std::ranges::count_if(boards_.boards, [&](const ValueBoard& board) {
      int count = 0;
      for (const ValueBoard::Count& each : board.counts)
        count += flags[each.stack] & kPlayer ? each.cells : 0;
      return count == 1;
    }));
  }

  /// Each starts from one value, and takes in others, as for a player on a goal, while that gives
  /// more boards their one player.
  std::vector<std::vector<int>> player_choices() const {
    std::vector<int> named;
    std::vector<int> unnamed;
    for (const int value : by_frequency_) {
      if (hints_[value].named().value_or(kFloor) & kPlayer) named.push_back(value);
      if (!hints_[value].named()) unnamed.push_back(value);
    }
    std::vector<std::pair<int, std::vector<int>>> choices{{boards_with_one_player(named), named}};
    for (const int first : unnamed) {
      std::vector<int> players = named;
      players.push_back(first);
      int covered = boards_with_one_player(players);
      if (covered <= choices[0].first) continue;
      choices.emplace_back(covered, players);
      for (const int next : unnamed) {
        if (next == first || boards_.frequencies[next] > boards_.frequencies[first]) continue;
        const int alone = boards_with_one_player({next});
        players.push_back(next);
        if (alone > 0 && boards_with_one_player(players) == covered + alone) {
          choices.emplace_back(covered += alone, players);
        } else {
          players.pop_back();
        }
      }
    }
    std::ranges::stable_sort(choices, std::greater(),
                             [](const auto& choice) { return choice.first; });
    std::vector<std::vector<int>> best;
    for (auto& [covered, players] : choices) {
      if (covered * 2 > choices[0].first && best.size() < kMostPlayerChoices)
        best.push_back(std::move(players));
    }
    return best;
  }

  std::vector<int> ground_choices(Flags meaning, const std::vector<int>& players) const {
    std::vector<int> choices{kNoValue};
    for (const int value : by_frequency_) {
      if (choices.size() > kMostGroundChoices) break;
      if (may_be(value, meaning) && std::ranges::count(players, value) == 0)
        choices.push_back(value);
    }
    return choices;
  }

  /// On how many boards the player reaches the edge; counting stops past `most`.
  int leaks(const Meanings& meanings, int most) const {
    const std::vector<Flags> flags = boards_.stack_flags(meanings);
    int count = 0;
    for (const ValueBoard& board : boards_.boards) {
      if ((count += WalkedArea::of(board, flags).reaches_edge) > most) break;
    }
    return count;
  }

  /// Starts with every value a wall, and opens each that lets no more players out. Empty where most
  /// boards are open from the start.
  Meanings walls_around(const std::vector<int>& players, int wall, int floor) const {
    Meanings meanings = with_players(players, kWall);
    if (floor != kNoValue) meanings[floor] = kFloor;
    const int half = static_cast<int>(boards_.boards.size()) / 2;
    const int open_boards = leaks(meanings, half);
    if (open_boards > half) return {};
    // A box may stand in the gap of a level that was left open.
    const int most = open_boards + static_cast<int>(boards_.boards.size()) / 10;
    for (const int value : by_frequency_) {
      if (value == wall || meanings[value] != kWall || hints_[value].named()) continue;
      meanings[value] = kFloor;
      if (leaks(meanings, most) > most) meanings[value] = kWall;
    }
    return meanings;
  }

  /// By value, whether the player can walk onto it, and whether it borders on such a cell.
  struct Contact {
    std::vector<bool> is_within;
    std::vector<bool> is_near;
  };

  Contact contact_of(const Meanings& meanings, bool is_closed) const {
    const std::vector<Flags> flags = boards_.stack_flags(meanings);
    std::vector<bool> is_stack_within(flags.size());
    std::vector<bool> is_stack_near(flags.size());
    for (const ValueBoard& board : boards_.boards) {
      const WalkedArea area = WalkedArea::of(board, flags);
      if (is_closed && area.reaches_edge) continue;
      for (const int index : area.cells) {
        is_stack_within[board.cells[index]] = true;
        if (area.reaches_edge) continue;
        for (const int row : {-board.width, 0, board.width}) {
          for (const int column : {-1, 0, 1})
            is_stack_near[board.cells[index + row + column]] = true;
        }
      }
    }
    Contact contact{std::vector<bool>(meanings.size()), std::vector<bool>(meanings.size())};
    for (std::size_t stack = 0; stack < flags.size(); ++stack) {
      for (const int value : boards_.stacks[stack].values) {
        if (is_stack_within[stack]) contact.is_within[value] = true;
        if (is_stack_near[stack]) contact.is_near[value] = true;
      }
    }
    return contact;
  }

  void add(const std::vector<int>& players, Meanings meanings, bool is_closed) {
    if (meanings.empty() || std::ranges::count(tried_, std::pair(meanings, is_closed)) > 0) return;
    tried_.emplace_back(meanings, is_closed);
    const Contact contact = contact_of(meanings, is_closed);
    Enclosing enclosure{
        std::move(meanings), players, {}, std::vector<bool>(boards_.value_count()), is_closed};
    for (const int value : by_frequency_) {
      Flags& meaning = enclosure.meanings[value];
      if (meaning == kPlayer) continue;
      if (contact.is_within[value]) {
        enclosure.within.push_back(value);
      } else if (!hints_[value].named() && is_closed) {
        // The corners of a wall may have values of their own.
        meaning = contact.is_near[value] ? kWall : kFloor;
        enclosure.is_outside[value] = !contact.is_near[value];
      }
    }
    if (std::ranges::count(found_, enclosure) == 0) found_.push_back(std::move(enclosure));
  }

  const ValueBoards& boards_;
  std::span<const ValueHint> hints_;
  std::vector<int> by_frequency_;
  std::vector<std::pair<Meanings, bool>> tried_;
  std::vector<Enclosing> found_;
};

}  // namespace

WalkedArea WalkedArea::of(const ValueBoard& board, std::span<const Flags> stack_flags) {
  WalkedArea area;
  int players = 0;
  for (const ValueBoard::Count& each : board.counts)
    players += stack_flags[each.stack] & kPlayer ? each.cells : 0;
  if (players != 1) return area;
  const auto start =
      std::ranges::find_if(board.cells, [&](int stack) { return stack_flags[stack] & kPlayer; });
  std::vector<char> is_reached(board.cells.size());
  const auto reach = [&](int index) {
    if (is_reached[index] || (stack_flags[board.cells[index]] & kWall)) return;
    is_reached[index] = 1;
    area.cells.push_back(index);
  };
  reach(static_cast<int>(start - board.cells.begin()));
  for (std::size_t next = 0; next < area.cells.size(); ++next) {
    const int index = area.cells[next];
    const int row = index / board.width;
    const int column = index % board.width;
    area.reaches_edge |=
        row == 0 || column == 0 || row == board.height - 1 || column == board.width - 1;
    if (row > 0) reach(index - board.width);
    if (column > 0) reach(index - 1);
    if (row < board.height - 1) reach(index + board.width);
    if (column < board.width - 1) reach(index + 1);
  }
  return area;
}

std::vector<Enclosing> enclosures_of(const ValueBoards& boards, std::span<const ValueHint> hints) {
  return EnclosureFinder(boards, hints).find();
}

}  // namespace sokoscope
