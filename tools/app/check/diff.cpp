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
};

std::string_view whole_line(const Lines& lines, int index) {
  return Span{lines.offset_of(index), lines.offset_of(index + 1)}.of(lines.text());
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
    const auto are_equal = [&](int old_index, int new_index) {
      return change.old_begin < change.old_end && change.new_begin < change.new_end &&
             whole_line(old_lines, old_index) == whole_line(new_lines, new_index);
    };
    for (; are_equal(change.old_begin, change.new_begin); ++change.new_begin) ++change.old_begin;
    for (; are_equal(change.old_end - 1, change.new_end - 1); --change.new_end) --change.old_end;
    if (change.old_begin < change.old_end || change.new_begin < change.new_end) {
      changes.push_back(change);
    }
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

}  // namespace

std::string diff_hunks(const Pack& before, const Pack& after) {
  const Lines old_lines(before.text);
  const Lines new_lines(after.text);
  const std::vector<ChangedLines> changes = changed_lines(before, old_lines, after, new_lines);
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

}  // namespace sokoscope
