#include "core/format/text/list_splice.h"

#include <algorithm>

#include "core/format/text/prose.h"
#include "core/format/text/writer.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The lines of one list, by index.
struct ListExtent {
  int first = 0;  ///< its title, if it has one
  int last_of_moves = 0;
  int last_of_notes = 0;
  bool has_remark = false;  ///< its notes begin on the last line of its moves
};

/// The nearest line that is not blank, before (-1) or after (+1) `line`; it may be off the text.
int filled_line_beside(const Lines& lines, int line, int step) {
  do {
    line += step;
  } while (line >= 0 && line < lines.size() && content_of_line(lines[line]).empty());
  return line;
}

ListExtent extent_of(const Lines& lines, const MoveList& list) {
  ListExtent extent{list.place.line - 1};
  extent.last_of_moves = extent.first + static_cast<int>(std::ranges::count(list.text, '\n'));
  extent.last_of_notes = extent.last_of_moves;
  const std::size_t title_at = lines[extent.first].find(list.title);
  if (!list.title.empty() && title_at >= static_cast<std::size_t>(list.place.column - 1)) {
    extent.first = std::max(0, filled_line_beside(lines, extent.first, -1));
  }
  for (const std::string_view note : split(list.notes, '\n')) {
    const int next = filled_line_beside(lines, extent.last_of_notes, 1);
    if (next < lines.size() && content_of_line(lines[next]) == content_of_line(note)) {
      extent.last_of_notes = next;
    } else {
      extent.has_remark |= extent.last_of_notes == extent.last_of_moves;
    }
  }
  return extent;
}

std::size_t end_of_line(const Lines& lines, int line) { return lines.span_of(lines[line]).end; }

void replace_list(const Lines& lines, const MoveList& old, MoveList list, Splice& splice) {
  const ListExtent extent = extent_of(lines, old);
  const bool keeps_notes = list.notes == old.notes && !extent.has_remark;
  if (keeps_notes) list.notes.clear();
  splice.replace({lines.offset_of(extent.first),
                  end_of_line(lines, keeps_notes ? extent.last_of_moves : extent.last_of_notes)},
                 replaced(trimmed(text_lists({&list, 1})), "\n", line_end_of(lines.text())));
}

/// The blank lines above it go with it.
void remove_list(const Lines& lines, const MoveList& old, Splice& splice) {
  const ListExtent extent = extent_of(lines, old);
  const int before = std::max(0, filled_line_beside(lines, extent.first, -1));
  splice.replace({end_of_line(lines, before), end_of_line(lines, extent.last_of_notes)}, "");
}

}  // namespace

std::span<const MoveList> splice_lists(const Lines& lines, std::span<const MoveList> old,
                                       std::span<const MoveList> wanted, Splice& splice) {
  for (auto list = old.begin(); list != old.end(); ++list) {
    const auto found = wanted.empty() ? old.end() : std::find(list, old.end(), wanted.front());
    if (wanted.empty() || (found != list && found != old.end())) {
      remove_list(lines, *list, splice);
      continue;
    }
    if (found != list) replace_list(lines, *list, wanted.front(), splice);
    wanted = wanted.subspan(1);
  }
  return wanted;
}

}  // namespace sokoscope
