#include "core/format/text/writer.h"

#include "core/format/reading/stated_rules.h"
#include "core/format/text/game_lines.h"
#include "core/format/text/prose.h"
#include "core/format/text/rows.h"
#include "core/format/text/wrapping.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMovesPerLine = 70;

std::string key_line(std::string_view key, std::string_view value) {
  return std::string(key) + (value.empty() ? ":" : ": ") + on_one_line(value) + '\n';
}

/// Quotation marks keep a title or a note from setting the rules.
std::string shielded(std::string_view line) {
  return is_game_line(line) ? '"' + std::string(line) + '"' : std::string(line);
}

/// A semicolon keeps a line from being read as a row or as moves.
std::string text_line(std::string_view line, const Legend& legend) {
  const bool misleads = row_kind_of(unwrapped(line), Alphabet(legend)) != RowKind::None ||
                        moves_look_of(split_remark(unwrapped(line)).moves) != MovesLook::No ||
                        inline_list_of(line) || way_version_of(line) || line.starts_with('<') ||
                        (std::ranges::count(line, '#') >= 2 && !is_comment_line(line));
  return (misleads ? "; " : "") + std::string(line) + '\n';
}

std::string text_notes(std::string_view notes, const Legend& legend, bool keeps_blank_lines) {
  const std::string written = replaced(replaced(notes, "\r\n", "\n"), "\r", "\n");
  std::string unified;
  for (const std::string_view line : split(written, '\n')) {
    unified.append(shielded(line)) += '\n';
  }
  if (!unified.empty()) unified.pop_back();
  const std::vector<std::string_view> lines = split(unified, '\n');
  std::string text;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    std::size_t end = at;
    if (opens_comment_block(lines[at])) {
      do {
        ++end;
      } while (end < lines.size() && !opens_comment_block(lines[end]) &&
               !closes_comment_block(lines[end]));
    }
    if (end > at && end < lines.size() && closes_comment_block(lines[end])) {
      text.append(lines[at].begin(), lines[end].end()) += '\n';
      at = end;
    } else if (opens_comment_block(lines[at]) || closes_comment_block(lines[at])) {
      // With a partner in another level's notes, it would hide the boards between them.
      text.append("; ").append(trimmed(lines[at])) += '\n';
    } else if (keeps_blank_lines || !trimmed(lines[at]).empty()) {
      text += text_line(trimmed(lines[at]), legend);
    }
  }
  return text;
}

std::string wrapped_moves(std::string_view moves) {
  std::string text;
  for (std::string_view line : split(moves, '\n')) {
    // Words, and lines with a slip in them, stay whole.
    const bool may_break =
        line.find_first_not_of("lurdLURD0123456789()*") == std::string_view::npos;
    while (may_break && line.size() > kMovesPerLine) {
      const std::size_t letter = line.find_first_of("lurdLURD", kMovesPerLine - 1);
      if (letter == std::string_view::npos) break;
      if (line.find_first_of("lurdLURD", letter + 1) == std::string_view::npos) break;
      text.append(line.substr(0, letter + 1)) += '\n';
      line.remove_prefix(letter + 1);
    }
    if (!trimmed(line).empty()) text.append(trimmed_end(line)) += '\n';
  }
  return text.empty() ? "*\n" : text;
}

}  // namespace

Written write_text_pack(const Collection& collection) {
  Written written;
  const std::vector<const Level*> levels = writable_levels(collection, written.losses);
  RowStyle style;
  std::string rules = levels.empty() ? "" : rules_to_state(*levels[0]);
  for (const Level* level : levels) {
    if (!rules.empty() && rules_to_state(*level) != rules) rules.clear();
    if (level->grid.kinds() & kBeyondClassic)
      style.legend = usual_legend(level->grid, style.legend);
  }
  if (!rules.empty()) style.rules = levels[0]->grid.rules;
  written.text = text_header(collection, game_lines_text(rules, style.legend));
  bool follows_text = !written.text.empty();
  for (const Level* level : levels) {
    if (level != levels[0]) written.text += '\n';
    written.text += titled_level(*level, style, follows_text);
    const bool has_text = !level->title.empty() || !level->author.empty() || !level->notes.empty();
    follows_text |= has_text || !level->lists.empty() || !rules_to_state(*level).empty();
  }
  return written;
}

std::string text_header(const Collection& collection, std::string_view game_lines) {
  std::string text;
  if (!collection.title.empty() || !collection.notes.empty()) {
    text += key_line("Collection", collection.title);
  }
  if (!collection.author.empty()) text += key_line("Author", collection.author);
  text.append(game_lines).append(text_notes(collection.notes, {}, true));
  return text.empty() ? text : text + '\n';
}

std::string text_level(const Level& level, const RowStyle& style, bool shields_title) {
  RowStyle own = style;
  own.legend = usual_legend(level.grid, style.legend);
  std::string text;
  for (const std::string& row : spelled_rows(level, own)) text.append(row) += '\n';
  if (!level.title.empty() || !level.notes.empty() || shields_title) {
    text += key_line("Title", level.title);
  }
  if (!level.author.empty()) text += key_line("Author", level.author);
  text += game_lines_text(style.rules ? level.grid.rules.text(*style.rules) : rules_to_state(level),
                          entries_from(own.legend, style.legend.entries().size()));
  return text + text_notes(level.notes, own.legend, false) + text_lists(level.lists);
}

Legend entries_from(const Legend& legend, std::size_t first) {
  const std::span<const Legend::Entry> rest = std::span(legend.entries()).subspan(first);
  return Legend({rest.begin(), rest.end()}, legend.labels());
}

std::string title_line(std::string_view title, const Legend& legend) {
  std::string line = title.empty() ? std::string(kUntitled) : shielded(on_one_line(title));
  const std::optional<KeyValue> pair = key_value_of(line);
  if ((pair && is_known_key(pair->key)) || content_of_line(line) != line || is_comment_line(line) ||
      closes_comment_block(line) || is_rule_line(line)) {
    line = '"' + line + '"';
  }
  // Other programs would show the semicolon, and a word such as `Ruler` is moves only under a
  // heading.
  if (moves_look_of(line) == MovesLook::Mostly && !holds(line, '#')) return line;
  line = text_line(line, legend);
  line.pop_back();
  return line;
}

std::string titled_level(const Level& level, const RowStyle& style, bool follows_text) {
  const bool has_title_line = !level.title.empty() || follows_text;
  return (has_title_line ? title_line(level.title, style.legend) + "\n\n" : "") +
         text_level(level, style, has_title_line);
}

std::string text_lists(std::span<const MoveList> lists) {
  std::string text;
  for (const MoveList& list : lists) {
    text += '\n';
    if (!list.title.empty()) text += text_line(shielded(on_one_line(list.title)), {});
    text += wrapped_moves(list.text) + text_notes(list.notes, {}, false);
  }
  return text;
}

}  // namespace sokoscope
