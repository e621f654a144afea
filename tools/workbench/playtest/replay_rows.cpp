#include "tools/workbench/playtest/replay_rows.h"

#include <fmt/core.h>

#include <set>

#include "core/format/moves/moves.h"
#include "core/text/display.h"
#include "tools/workbench/library/game_analysis.h"
#include "tools/workbench/library/remarks.h"

namespace sokoscope {
namespace {

std::string title_of_list(const MoveList& list) {
  return list.title.empty() ? "Untitled" : list.title;
}

Remark attempt_detail(const Attempt& attempt, bool is_judging) {
  const AttemptLine& end = attempt.lines.front();
  const std::string moves = counted(std::ssize(end.moves), "move");
  if (attempt.is_won) {
    return {fmt::format("won · {} · {}", moves, counted(attempt.pushes, "push")), Tone::Good};
  }
  if (end.loss && end.loss->frame == 0) return {"lost from the start", Tone::Bad};
  if (end.loss) {
    return {fmt::format("lost {} move {} of {}", end.loss->is_exact ? "at" : "by",
                        grouped(end.loss->frame), grouped(std::ssize(end.moves))),
            Tone::Bad};
  }
  if (end.is_decided) return {"given up after " + moves};
  return {is_judging ? "checking…" : "given up after " + moves + ", unknown if lost"};
}

void add_plays(std::vector<ReplayRow>& rows, const std::vector<DocumentList>& lists,
               const Playtests& playtests) {
  constexpr int kMostLosingPushes = 3;
  const LevelAttempts& played = playtests.current();
  const PlayCount count = count_plays(played.attempts);
  rows.push_back({ReplayRow::Kind::PlaysHeading, 0,
                  count.plays == 0
                      ? "Plays"
                      : counted(count.plays, "play") + ", " + counted(count.wins, "win")});
  for (int at = 0; at < std::min<int>(kMostLosingPushes, std::ssize(played.losing_pushes)); ++at) {
    const LosingPush& push = played.losing_pushes[at];
    rows.push_back({ReplayRow::Kind::LosingPush,
                    at,
                    fmt::format("{} {} from {}", push.is_walk ? "Step" : "Push",
                                name_of(push.direction), to_string(push.box)),
                    {fmt::format("lost the level in {} of {}", grouped(push.attempts),
                                 counted(count.plays, "play")),
                     Tone::Warning}});
  }
  for (int at = 0; at < std::ssize(played.attempts); ++at) {
    const Attempt& attempt = played.attempts[at];
    const int list = attempt.lines.front().list;
    rows.push_back({ReplayRow::Kind::Attempt, at,
                    list < std::ssize(lists)
                        ? attempt.tester + " · " + title_of_list(*lists[list].list)
                        : playtests.name_of_attempt(at),
                    attempt_detail(attempt, playtests.is_judging())});
  }
}

}  // namespace

std::vector<ReplayRow> replay_rows(const Library& library, const Analysis& analysis, LevelRef level,
                                   const Playtests& playtests) {
  const Level& content = library.level(level);
  const std::vector<DocumentList> lists = library.lists_of(level);
  const LevelAttempts& played = playtests.current();
  const int own = static_cast<int>(content.lists.size());
  const GameAnalysis* const game = analysis.game();
  const auto outcome = [&](int at) {
    return game != nullptr ? game->outcome(level, at) : outcome_of(content, *lists[at].list);
  };
  std::vector<ReplayRow> rows;
  // The lists of a tester's file that is open without its pack are the attempts below.
  if (!library.document(level.document).is_tester_file()) {
    rows.push_back({ReplayRow::Kind::StoredHeading, 0, "In the pack"});
    for (int at = 0; at < own; ++at) {
      rows.push_back(
          {ReplayRow::Kind::StoredList, at, title_of_list(content.lists[at]), outcome(at)});
    }
    if (own == 0) {
      rows.push_back({.title = "No stored solution. Win the level or solve it, then store it."});
    }
  }

  if (game == nullptr) add_plays(rows, lists, playtests);
  std::set<int> shown;
  for (const Attempt& attempt : played.attempts) shown.insert(attempt.lines.front().list);
  for (int at = own; at < std::ssize(lists); ++at) {
    if (shown.contains(at)) continue;
    rows.push_back({ReplayRow::Kind::OtherList, at,
                    library.document(lists[at].document).path().stem().string() + " · " +
                        title_of_list(*lists[at].list),
                    outcome(at)});
  }
  if (played.outdated > 0) {
    rows.push_back({.title = fmt::format("Not shown: {} made before this level was edited.",
                                         counted(played.outdated, "attempt"))});
  } else if (!rows.empty() && rows.back().kind == ReplayRow::Kind::PlaysHeading) {
    rows.push_back({.title = "Export a page for testers, and drop their files on this window."});
  }
  return rows;
}

std::optional<MoveList> list_of_row(const ReplayRow& row, const Library& library, LevelRef level,
                                    const Playtests& playtests) {
  if (row.kind == ReplayRow::Kind::StoredList || row.kind == ReplayRow::Kind::OtherList) {
    return *library.lists_of(level)[row.index].list;
  }
  if (row.kind != ReplayRow::Kind::Attempt) return std::nullopt;
  const Moves& moves = playtests.current().attempts[row.index].lines.front().moves;
  return MoveList{row.title, lurd_of(library.level(level).grid, moves)};
}

int open_replay_row(std::span<const ReplayRow> rows, const Library& library, LevelRef level,
                    const Playtests& playtests, const Session& session) {
  if (!session.holds_moves()) return -1;
  const std::vector<DocumentList> lists = library.lists_of(level);
  Moves shown;
  if (const History* const history = session.history()) {
    shown = history->line().moves();
    shown.insert(shown.end(), history->line().unplayed().begin(), history->line().unplayed().end());
  }
  const auto is_open = [&](const ReplayRow& row) {
    int list = row.index;
    if (row.kind == ReplayRow::Kind::Attempt) {
      list = playtests.current().attempts[row.index].lines.front().list;
      if (list >= std::ssize(lists)) return session.source == playtests.name_of_attempt(row.index);
    } else if (row.kind != ReplayRow::Kind::StoredList && row.kind != ReplayRow::Kind::OtherList) {
      return false;
    }
    const Document& home = library.document(lists[list].document);
    const bool is_from_there = session.source.empty() ? home.id() == level.document
                                                      : session.source.filename() == home.name();
    if (!is_from_there) return false;
    if (session.game() != nullptr) {
      const auto in_game = external::parse_game_moves(*lists[list].list);
      return in_game && in_game->moves == session.game()->line().moves();
    }
    const Result<ParsedMoves> parsed = parse_moves(*lists[list].list);
    return parsed && parsed->moves == shown;
  };
  const auto found = std::ranges::find_if(rows, is_open);
  return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
}

}  // namespace sokoscope
