#include "core/playtest/attempts.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "core/format/moves/moves.h"
#include "core/model/rules.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// All that the tester did in an attempt from the page, in order, with a `-` for each move that was
/// undone. It only grows while they play, so that of an earlier save is a prefix of a later one's.
std::string input_log(const Attempt& attempt) {
  std::string log;
  std::size_t standing = 0;
  const auto add_moves = [&](const Moves& moves) {
    for (; standing < moves.size(); ++standing) log += letter_of(moves[standing], false);
  };
  for (const AttemptLine& undone : std::span(attempt.lines).subspan(1)) {
    add_moves(undone.moves);
    for (; std::cmp_greater(standing, undone.first_own_move); --standing) log += '-';
  }
  add_moves(attempt.lines[0].moves);
  return log;
}

/// The end of a title that the page wrote: "begun 2026-01-01 18:30:05 UTC, id 5e1f09c2". The
/// number before it is left out, since it can differ between two saves. Empty where there is none.
std::string_view stamp_in(std::string_view title) {
  return title.substr(std::min(title.find("begun"), title.size()));
}

int shared_moves(const Moves& a, const Moves& b) {
  return static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin());
}

class AttemptCollector {
 public:
  AttemptCollector(const Board& board, const Position& start, int first_list)
      : board_(board), start_(start), next_list_(first_list) {}

  void add(const PlayRecord& record) {
    const std::span<const MoveList> lists = record.lists;
    const auto starts_attempt = [&](const MoveList& list) {
      return record.is_from_page && !contains_any_case(list.title, "undone");
    };
    std::map<std::string_view, int> times_seen;
    for (auto first = lists.begin(); first != lists.end();) {
      const auto last = std::find_if(first + 1, lists.end(), starts_attempt);
      const std::string_view stamp = stamp_in(first->title);
      const bool is_only_one = first == lists.begin() && last == lists.end();
      Attempt attempt = attempt_of(record, {first, last});
      first = last;
      if (attempt.lines.empty()) continue;
      if (!stamp.empty()) {
        keep_stamped(std::move(attempt), stamp, times_seen[stamp]++);
      } else {
        (record.is_from_page && is_only_one ? unstamped_ : attempts_).push_back(std::move(attempt));
      }
    }
  }

  std::vector<Attempt> attempts() && {
    std::ranges::stable_sort(unstamped_, std::greater(),
                             [](const Attempt& each) { return input_log(each).size(); });
    for (Attempt& attempt : unstamped_) keep_unstamped(std::move(attempt));
    std::ranges::stable_sort(attempts_, is_naturally_before, &Attempt::tester);
    for (std::size_t at = 0; at < attempts_.size(); ++at) {
      const bool follows = at > 0 && attempts_[at - 1].tester == attempts_[at].tester;
      attempts_[at].number = follows ? attempts_[at - 1].number + 1 : 1;
    }
    return std::move(attempts_);
  }

 private:
  Attempt attempt_of(const PlayRecord& record, std::span<const MoveList> lists) {
    Attempt attempt{.tester = record.tester};
    for (const MoveList& list : lists) {
      const int index = next_list_++;
      Result<ParsedMoves> parsed = parse_moves(list);
      if (!parsed) continue;
      const Playback played = play(board_, start_, parsed->moves);
      if (played.illegal) continue;
      // The page marks with a `*` how far a line was undone.
      const int first_own = record.is_from_page ? parsed->current.value_or(0) : 0;
      attempt.lines.push_back({index, std::move(parsed->moves), first_own, {}, played.solved});
      if (attempt.lines.size() == 1 || (played.solved && !attempt.is_won)) {
        std::swap(attempt.lines.front(), attempt.lines.back());
        attempt.is_won = played.solved;
        attempt.pushes = played.pushes;
      }
    }
    if (attempt.lines.empty()) return attempt;
    attempt.lines[0].first_own_move = 0;
    for (std::size_t at = 1; at < attempt.lines.size() && !record.is_from_page; ++at) {
      attempt.lines[at].first_own_move =
          shared_moves(attempt.lines[at].moves, attempt.lines[0].moves);
    }
    return attempt;
  }

  /// `repeat` tells apart the attempts of one record that were begun in the same second. With an
  /// id in the stamp, the name under which an attempt was saved does not matter.
  void keep_stamped(Attempt attempt, std::string_view stamp, int repeat) {
    const std::string tester = contains_any_case(stamp, ", id ") ? "" : lower_case(attempt.tester);
    const auto [known, is_new] = by_stamp_.try_emplace({tester, stamp, repeat}, attempts_.size());
    if (is_new) {
      attempts_.push_back(std::move(attempt));
    } else if (input_log(attempt).size() > input_log(attempts_[known->second]).size()) {
      attempts_[known->second] = std::move(attempt);
    }
  }

  /// A `.way` from an older page has no stamp. It is left out where its tester has saved an attempt
  /// that starts in just that way.
  void keep_unstamped(Attempt attempt) {
    const std::string log = input_log(attempt);
    const bool is_known = std::ranges::any_of(attempts_, [&](const Attempt& other) {
      return equals_any_case(other.tester, attempt.tester) && input_log(other).starts_with(log);
    });
    if (!is_known) attempts_.push_back(std::move(attempt));
  }

  const Board& board_;
  const Position& start_;
  int next_list_;
  std::vector<Attempt> attempts_;
  std::vector<Attempt> unstamped_;
  std::map<std::tuple<std::string, std::string_view, int>, std::size_t> by_stamp_;
};

}  // namespace

std::string_view name_of(AttemptOutcome outcome) {
  if (outcome == AttemptOutcome::Won) return "won";
  return outcome == AttemptOutcome::Lost ? "lost" : "given up";
}

AttemptOutcome Attempt::outcome() const {
  if (is_won) return AttemptOutcome::Won;
  return lines.front().loss ? AttemptOutcome::Lost : AttemptOutcome::GivenUp;
}

std::vector<Attempt> attempts_of(const Grid& grid, std::span<const PlayRecord> records,
                                 int first_list) {
  if (records.empty()) return {};
  const Board board(grid);
  const std::optional<Position> start = board.position_of(grid);
  if (!start) return {};
  AttemptCollector collector(board, *start, first_list);
  for (const PlayRecord& record : records) collector.add(record);
  return std::move(collector).attempts();
}

PlayCount count_plays(std::span<const Attempt> attempts) {
  return {static_cast<int>(attempts.size()),
          static_cast<int>(std::ranges::count(attempts, true, &Attempt::is_won))};
}

std::vector<int> visits_of(const Grid& grid, std::span<const Attempt> attempts) {
  std::vector<int> visits(grid.cells().size());
  if (attempts.empty()) return visits;
  const Board board(grid);
  const Position start = board.position_of(grid).value();
  for (const Attempt& attempt : attempts) {
    ++visits[grid.index_of(board.cell_of(start.player))];
    for (const AttemptLine& line : attempt.lines) {
      Position position = start;
      for (int move = 0; move < std::ssize(line.moves); ++move) {
        Square at = position.player;
        step(board, position, line.moves[move]);
        while (move >= line.first_own_move && at != position.player) {
          at += board.offset(line.moves[move]);
          ++visits[grid.index_of(board.cell_of(at))];
        }
      }
    }
  }
  return visits;
}

}  // namespace sokoscope
