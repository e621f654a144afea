#include "core/format/moves/saved_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "core/format/moves/moves.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// A bookmark is the note `Bookmark: LIST FRAME NAME`, so other programs keep it as a comment.
/// Further ones for the same list and frame are the lines of its own note.
constexpr std::string_view kBookmarkKey = "Bookmark: ";

struct BookmarkNote {
  int list = 0;  ///< from 1
  Bookmark bookmark;
};

std::optional<BookmarkNote> bookmark_in(std::string_view line) {
  if (!line.starts_with(kBookmarkKey)) return std::nullopt;
  line.remove_prefix(kBookmarkKey.size());
  BookmarkNote note;
  for (int* number : {&note.list, &note.bookmark.frame}) {
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), *number);
    if (error != std::errc{}) return std::nullopt;
    line.remove_prefix(end - line.data());
    if (line.starts_with(' ')) line.remove_prefix(1);
  }
  note.bookmark.name = line;
  return note;
}

std::vector<std::string_view> note_lines_of(std::string_view notes) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = notes; !rest.empty();) {
    lines.push_back(rest.substr(0, rest.find('\n')));
    rest.remove_prefix(std::min(rest.size(), lines.back().size() + 1));
  }
  return lines;
}

Result<ParsedMoves> branch_moves(const MoveList& list) {
  if (list.is_reverse()) return Error{"a list for reverse mode cannot be played", list.place};
  return parse_moves(list);
}

/// The notes of the level's list that a branch was made from, if its title or its moves remain.
std::string notes_of_branch(const Level& level, std::string_view title, std::string_view lurd) {
  const MoveList* namesake = nullptr;
  for (const MoveList& list : level.lists) {
    if (list.notes.empty()) continue;
    const Result<ParsedMoves> parsed = branch_moves(list);
    if (!parsed) continue;
    const auto is_same = [](Direction move, char letter) { return direction_of(letter) == move; };
    if (std::ranges::equal(parsed->moves, lurd, is_same)) return list.notes;
    if (namesake == nullptr && list.title == title) namesake = &list;
  }
  return namesake != nullptr ? namesake->notes : std::string();
}

}  // namespace

std::vector<std::vector<Bookmark>> bookmarks_by_list(const Level& level) {
  std::vector<std::vector<Bookmark>> by_list(level.lists.size());
  std::map<std::pair<int, int>, std::size_t> places;  // by list and frame
  for (const std::string_view line : note_lines_of(level.notes)) {
    const std::optional<BookmarkNote> note = bookmark_in(line);
    if (!note || note->list < 1 || note->list > std::ssize(by_list)) continue;
    std::vector<Bookmark>& own = by_list[note->list - 1];
    const auto [known, is_new] = places.try_emplace({note->list, note->bookmark.frame}, own.size());
    is_new ? own.push_back(note->bookmark)
           : append_line(own[known->second].note, note->bookmark.name);
  }
  return by_list;
}

std::string notes_with_bookmarks(const Level& level,
                                 std::span<const std::vector<Bookmark>> by_list) {
  std::string notes;
  for (const std::string_view line : note_lines_of(level.notes)) {
    if (!bookmark_in(line)) append_line(notes, line);
  }
  for (std::size_t list = 0; list < by_list.size(); ++list) {
    for (const Bookmark& bookmark : by_list[list]) {
      const auto add_line = [&](std::string_view text) {
        append_line(notes, fmt::format("{}{} {}{}{}", kBookmarkKey, list + 1, bookmark.frame,
                                       text.empty() ? "" : " ", text));
      };
      add_line(bookmark.name);
      for (const std::string_view line : note_lines_of(bookmark.note)) add_line(line);
    }
  }
  return notes;
}

Result<History> history_of(const Level& level) {
  const auto board = std::make_shared<const Board>(level.grid);
  const std::optional<Position> start = board->position_of(level.grid);
  if (!start) {
    return Error{"the level has " + counted(level.grid.count(kPlayer), "player") + ", not one",
                 level.source.corner};
  }
  History history(board, *start);
  std::vector<std::optional<int>> branch_of_list;
  std::optional<Error> first_error;
  bool has_cursor = false;
  for (const MoveList& list : level.lists) {
    const Result<ParsedMoves> parsed = branch_moves(list);
    branch_of_list.emplace_back();
    if (!parsed) {
      if (!first_error) first_error = parsed.error();
      continue;
    }
    branch_of_list.back() = history.add_branch(list.title, parsed->moves);
    if (parsed->current && !std::exchange(has_cursor, true)) {
      history.switch_branch(*branch_of_list.back(), *parsed->current);
    }
  }
  if (first_error && !history.branch().kept) return *first_error;
  const std::vector<std::vector<Bookmark>> bookmarks = bookmarks_by_list(level);
  for (std::size_t list = 0; list < bookmarks.size(); ++list) {
    for (const Bookmark& bookmark : bookmarks[list]) {
      if (branch_of_list[list]) history.set_bookmark(*branch_of_list[list], bookmark);
    }
  }
  return history;
}

Level with_history(Level level, const History& history, CursorMark mark) {
  std::vector<std::vector<Bookmark>> bookmarks;
  std::vector<MoveList> lists;
  for (int index = 0; index < std::ssize(history.branches()); ++index) {
    const Branch& branch = history.branches()[index];
    const bool is_current = index == history.branch_index();
    if (!is_current && branch.line.last_frame() == 0 && !branch.kept) continue;
    MoveList list{.title = title_of_branch(history, index), .text = branch.line.lurd()};
    list.notes = notes_of_branch(level, list.title, branch.line.lurd());
    const bool needs_mark = mark == CursorMark::Always || !branch.line.ends_solved();
    if ((is_current && needs_mark) || list.text.empty()) {
      list.text.insert(is_current ? history.frame() : 0, 1, '*');
    }
    lists.push_back(std::move(list));
    bookmarks.push_back(branch.bookmarks);
  }
  for (MoveList& list : level.lists) {
    if (!branch_moves(list)) lists.push_back(std::move(list));
  }
  level.notes = notes_with_bookmarks(level, bookmarks);
  level.lists = std::move(lists);
  return level;
}

std::string title_of_branch(const History& history, int index) {
  const Branch& branch = history.branches()[index];
  if (!branch.name.empty()) return branch.name;
  return title_of_unnamed_branch(index, branch.line.ends_solved());
}

std::string title_of_unnamed_branch(int index, bool is_solution) {
  const std::string kind = is_solution ? "Solution" : "Snapshot";
  return index == 0 ? kind : kind + ' ' + std::to_string(index + 1);
}

}  // namespace sokoscope
