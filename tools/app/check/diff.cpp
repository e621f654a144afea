#include <fmt/core.h>

#include <algorithm>

#include "core/format/reading/lines.h"
#include "tools/app/check/fix_files.h"

namespace sokoscope {
namespace {

constexpr int kContextLines = 3;

/// Lines by index, with the end left out, before and after.
struct ChangedLines {
  int old_begin;
  int old_end;
  int new_begin;
  int new_end;

  bool empty() const { return old_begin == old_end && new_begin == new_end; }
};

std::string_view whole_line(const Lines& lines, int index) {
  return Span{lines.offset_of(index), lines.offset_of(index + 1)}.of(lines.text());
}

void drop_common_ends(ChangedLines& change, const Lines& old_lines, const Lines& new_lines) {
  const auto are_equal = [&](int old_index, int new_index) {
    return change.old_begin < change.old_end && change.new_begin < change.new_end &&
           whole_line(old_lines, old_index) == whole_line(new_lines, new_index);
  };
  for (; are_equal(change.old_begin, change.new_begin); ++change.new_begin) ++change.old_begin;
  for (; are_equal(change.old_end - 1, change.new_end - 1); --change.new_end) --change.old_end;
}

/// Moves `line` on to the one that holds `offset`.
int advance_to(const Lines& lines, int& line, std::size_t offset) {
  while (line + 1 < lines.size() && lines.offset_of(line + 1) <= offset) ++line;
  return line;
}

/// The levels' spans say which lines correspond, so no search for common lines is needed.
std::vector<ChangedLines> changed_lines(const Pack& before, const Lines& old_lines,
                                        const Pack& after, const Lines& new_lines) {
  std::vector<ChangedLines> changes;
  ChangedLines piece{};
  int old_line = 0;
  int new_line = 0;
  for (std::size_t index = 1; index <= before.spans.size(); ++index) {
    piece = {piece.old_end, old_lines.size(), piece.new_end, new_lines.size()};
    if (index < before.spans.size()) {
      piece.old_end = advance_to(old_lines, old_line, before.spans[index].whole.begin);
      piece.new_end = advance_to(new_lines, new_line, after.spans[index].whole.begin);
    }
    ChangedLines change = piece;
    drop_common_ends(change, old_lines, new_lines);
    if (!change.empty()) changes.push_back(change);
  }
  return changes;
}

/// By the longest run of common lines. Where finding that would take long, all from the first
/// change to the last is one.
std::vector<ChangedLines> changed_lines(const Lines& old_lines, const Lines& new_lines) {
  constexpr std::size_t kMostPairs = 16'000'000;
  ChangedLines all{0, old_lines.size(), 0, new_lines.size()};
  drop_common_ends(all, old_lines, new_lines);
  const int rows = all.old_end - all.old_begin;
  const int columns = all.new_end - all.new_begin;
  if (rows + columns == 0) return {};
  const std::size_t width = columns + 1;
  if ((rows + 1) * width > kMostPairs) return {all};
  const auto are_equal = [&](int row, int column) {
    return whole_line(old_lines, all.old_begin + row) ==
           whole_line(new_lines, all.new_begin + column);
  };
  std::vector<std::uint16_t> common((rows + 1) * width);  // of the lines from there on
  const auto at = [&](int row, int column) -> auto& { return common[row * width + column]; };
  for (int row = rows; row-- > 0;) {
    for (int column = columns; column-- > 0;) {
      at(row, column) = are_equal(row, column) ? at(row + 1, column + 1) + 1
                                               : std::max(at(row + 1, column), at(row, column + 1));
    }
  }
  std::vector<ChangedLines> changes;
  for (int row = 0, column = 0; row < rows || column < columns; ++row, ++column) {
    const ChangedLines start{all.old_begin + row, 0, all.new_begin + column, 0};
    while (row < rows && column < columns && !are_equal(row, column)) {
      ++(at(row + 1, column) >= at(row, column + 1) ? row : column);
    }
    if (row == rows || column == columns) {
      row = rows;
      column = columns;
    }
    const ChangedLines change{start.old_begin, all.old_begin + row, start.new_begin,
                              all.new_begin + column};
    if (!change.empty()) changes.push_back(change);
  }
  return changes;
}

void add_lines(std::string& diff, char mark, const Lines& lines, int begin, int end) {
  for (int index = begin; index < end; ++index) {
    (diff += mark) += whole_line(lines, index);
    if (diff.back() == '\r') diff += '\n';
    if (diff.back() != '\n') diff += "\n\\ No newline at end of file\n";
  }
}

std::string hunks_of(const std::vector<ChangedLines>& changes, const Lines& old_lines,
                     const Lines& new_lines) {
  std::string diff;
  for (auto first = changes.begin(); first != changes.end();) {
    auto last = first;
    while (last + 1 != changes.end() && last[1].old_begin - last->old_end <= 2 * kContextLines)
      ++last;
    const int above = std::min(kContextLines, first->old_begin);
    const int below = std::min(kContextLines, old_lines.size() - last->old_end);
    diff +=
        fmt::format("@@ -{},{} +{},{} @@\n", first->old_begin - above + 1,
                    last->old_end - first->old_begin + above + below, first->new_begin - above + 1,
                    last->new_end - first->new_begin + above + below);
    int shown = first->old_begin - above;
    for (; first <= last; ++first) {
      add_lines(diff, ' ', old_lines, shown, first->old_begin);
      add_lines(diff, '-', old_lines, first->old_begin, first->old_end);
      add_lines(diff, '+', new_lines, first->new_begin, first->new_end);
      shown = first->old_end;
    }
    add_lines(diff, ' ', old_lines, shown, shown + below);
  }
  return diff;
}

}  // namespace

std::string diff_hunks(const Pack& before, const Pack& after) {
  const Lines old_lines(before.text);
  const Lines new_lines(after.text);
  return hunks_of(changed_lines(before, old_lines, after, new_lines), old_lines, new_lines);
}

std::string diff_hunks(std::string_view before, std::string_view after) {
  const Lines old_lines(before);
  const Lines new_lines(after);
  return hunks_of(changed_lines(old_lines, new_lines), old_lines, new_lines);
}

}  // namespace sokoscope
