#include "core/format/layers/text_edits.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/array/arrays.h"
#include "core/format/moves/spelling.h"
#include "core/format/reading/lines.h"
#include "core/format/saving/level_list.h"
#include "core/format/slc/slc.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::string_view gap_between(std::string_view first, std::string_view second) {
  return {first.data() + first.size(), second.data()};
}

/// Comments make a gap longer, so the shortest is the one to copy.
template <typename GapAt>
std::string_view shortest_gap(int count, GapAt gap_at) {
  std::string_view shortest = gap_at(1);
  for (int index = 2; index < count; ++index) {
    if (gap_at(index).size() < shortest.size()) shortest = gap_at(index);
  }
  return shortest;
}

/// `value` as it must be written at `span`, which is inside a string or an XML attribute.
std::string escaped_for(std::string_view text, Span span, std::string_view value) {
  if (trimmed(text).starts_with('<')) return xml_escaped(on_one_line(value));
  std::string escaped;
  for (const char c : on_one_line(value)) {
    if (c == '\\' || c == text[span.begin - 1]) escaped += '\\';
    escaped += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  }
  return escaped;
}

/// In code, a level without a key for its title has a comment `Title:` above it.
void rewrite_title_comment(const Pack& pack, int index, const std::string& title,
                           TextEdits& edits) {
  const std::string name = lower_case(pack.options.file_name);
  const Format* language = format_of_file(name);
  const bool is_code =
      language != nullptr && language != &kJsonFormat && language->read == format_of(pack).read;
  // Either could end the comment, or carry it on to the next line.
  if (!is_code || title.ends_with('\\') || title.find("*/") != std::string::npos) return;
  const std::size_t from = index > 0 ? pack.spans[index - 1].board.end : 0;
  const std::string_view above = Span{from, pack.spans[index].board.begin}.of(pack.text);
  const std::string& old = pack.levels[index].title;
  if (!old.empty()) {
    const std::size_t at = above.find(old, lower_case(above).rfind("title"));
    if (at != std::string_view::npos)
      edits.replace(above.substr(at, old.size()), on_one_line(title));
    return;
  }
  std::size_t line = above.rfind('\n') + 1;
  const bool starts_line = above.find_first_of("[{(`", line) == std::string_view::npos;
  const std::string_view opening = trimmed_end(above.substr(0, line));
  if (starts_line && !opening.empty() && !opening.ends_with(',')) line = opening.rfind('\n') + 1;
  if (line == 0 && from > 0) return;
  const std::string_view mark =
      name.ends_with(".lua") ? "--" : (name.ends_with(".py") || name.ends_with(".gd") ? "#" : "//");
  const std::string_view indent = above.substr(line, above.find_first_not_of(" \t", line) - line);
  edits.insert_after(indent, fmt::format("{} Title: {}{}{}", mark, on_one_line(title),
                                         line_end_of(pack.text), indent));
}

/// Only where the file has a place for a title or an author.
void rewrite_level_text(const Pack& pack, int index, const Level& level, TextEdits& edits) {
  const Level& old = pack.levels[index];
  const auto restate = [&](Span span, const std::string& value) {
    if (span.begin > 0) edits.replace(span.of(pack.text), escaped_for(pack.text, span, value));
  };
  if (level.title != old.title && pack.spans[index].title.begin == 0) {
    rewrite_title_comment(pack, index, level.title, edits);
  }
  if (level.title != old.title) restate(pack.spans[index].title, level.title);
  if (level.author != old.author) restate(pack.spans[index].author, level.author);
}

}  // namespace

void TextEdits::replace(std::string_view part, std::string with) {
  const auto begin = static_cast<std::size_t>(part.data() - text_.data());
  splice_.replace({begin, begin + part.size()}, std::move(with));
}

void TextEdits::insert_after(std::string_view part, std::string text) {
  replace(part.substr(part.size()), std::move(text));
}

std::string TextEdits::result(std::string_view part) {
  const auto begin = static_cast<std::size_t>(part.data() - text_.data());
  return splice_.applied_to(text_, {begin, begin + part.size()});
}

std::string_view TextEdits::space_before(std::string_view part) const {
  const std::string_view before(text_.data(), part.data());
  return before.substr(trimmed_end(before).size());
}

void TextEdits::edit_grid(const std::vector<Row>& rows, const std::map<Cell, std::string>& cells,
                          int height, int width, std::string_view filler) {
  const Row& widest = *std::ranges::max_element(rows, {}, &Row::size);
  const auto count = static_cast<int>(rows.size());
  const std::string_view separator =
      widest.size() < 2 ? "," : shortest_gap(std::ssize(widest), [&](int column) {
        return gap_between(widest[column - 1], widest[column]);
      });
  const std::string_view row_break = count < 2 ? separator : shortest_gap(count, [&](int row) {
    return gap_between(rows[row - 1].back(), rows[row].front());
  });
  const bool is_rectangle = std::ranges::count(rows, widest.size(), &Row::size) == count;
  std::vector<int> lengths(std::max(height, count),
                           is_rectangle ? std::max<int>(width, std::ssize(widest)) : 1);
  for (const auto& [cell, value] : cells) {
    if (cell.row >= std::ssize(lengths)) continue;
    lengths[cell.row] = std::max(lengths[cell.row], cell.column + 1);
  }
  for (int row = 0; row < std::ssize(lengths); ++row) {
    const Row& old = rows[std::min(row, count - 1)];
    const int written = row >= count || old[0].empty() ? 0 : static_cast<int>(old.size());
    std::string added(row >= count ? row_break : "");
    for (int column = 0; column < lengths[row]; ++column) {
      const auto cell = cells.find({row, column});
      if (column < written) {
        if (cell != cells.end()) replace(old[column], cell->second);
        continue;
      }
      added.append(column > 0 ? separator : "").append(cell != cells.end() ? cell->second : filler);
    }
    if (!added.empty()) insert_after(old.back(), std::move(added));
  }
}

void TextEdits::edit_list(const std::vector<std::string_view>& items, const std::set<int>& removed,
                          const std::vector<std::string>& added, std::string_view separator) {
  const auto count = static_cast<int>(items.size());
  const auto gap_at = [&](int index) { return gap_between(items[index - 1], items[index]); };
  const std::string gap = count > 1 ? std::string(shortest_gap(count, gap_at))
                                    : std::string(separator).append(space_before(items[0]));
  bool has_item = false;
  for (int index = 0; index < count; ++index) {
    if (removed.contains(index)) replace(items[index], "");
    if (index > 0 && (removed.contains(index) || !has_item)) replace(gap_at(index), "");
    has_item |= !removed.contains(index);
  }
  for (const std::string& item : added) {
    insert_after(items.back(), has_item ? gap + item : item);
    has_item = true;
  }
  const std::string_view rest =
      text_.substr(items.back().data() - text_.data() + items.back().size());
  if (!has_item && rest.starts_with(',')) replace(rest.substr(0, 1), "");
}

Result<> edit_grid_layer(const LayeredLevel& level, int layer, const BoardChanges& changes,
                         const std::vector<TextEdits::Row>& rows, TextEdits& edits) {
  const std::vector<GameTile>& tiles = level.layers[layer].tiles;
  const auto gap = std::ranges::find_if(tiles, &GameTile::is_gap);
  const GameTile* blank = gap != tiles.end() ? &*gap : changes.layers[layer].filler;
  if (blank == nullptr) return export_only("the grid has no value for floor");
  std::map<Cell, std::string> cells;
  for (const TileChange& change : changes.layers[layer].changes) {
    if (change.cell.row < 0 || change.cell.column < 0) continue;
    cells[change.cell] = (change.tile != nullptr ? change.tile : blank)->spelling;
  }
  edits.edit_grid(rows, cells, changes.board.bottom + 1, changes.board.right + 1, blank->spelling);
  return {};
}

ReadOptions options_of(const Pack& pack) {
  ReadOptions options = pack.options;
  options.legend = pack.legend;
  return options;
}

Result<Written> rewrite_in_place(const Pack& pack, const std::vector<Level>& levels,
                                 const BoardEditor& edit_board, const Respellings& respellings) {
  if (!is_same_level_list(pack, levels)) {
    return export_only("levels cannot be added, removed or moved in this kind of file");
  }
  TextEdits edits(pack.text);
  for (int index = 0; index < std::ssize(levels); ++index) {
    rewrite_level_text(pack, index, levels[index], edits);
    if (levels[index].grid == pack.levels[index].grid && !respellings.contains(index)) continue;
    const Result<> done = edit_board(index, levels[index].grid, edits);
    if (!done) return level_not_saved(index, done.error());
  }
  return Written{edits.result(pack.text)};
}

}  // namespace sokoscope
