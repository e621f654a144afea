#include "core/format/text/settings.h"

#include <map>

#include "core/format/layers/place_index.h"
#include "core/format/literal/other_keys.h"
#include "core/format/text/prose.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::string_view take_text_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
  return line;
}

/// It ends in a line such as `map: |`, as the text above a board in YAML does.
bool opens_yaml_block(std::string_view gap) {
  gap = trimmed_end(gap);
  return gap.ends_with(": |") || gap.ends_with(": |-") || gap.ends_with(": |2");
}

/// Where the next level starts between two boards in YAML: at the first least indented line.
std::size_t start_of_yaml_item(std::string_view gap) {
  std::string_view first = gap;
  std::size_t least = std::string_view::npos;
  for (std::string_view rest = gap; !rest.empty();) {
    const std::string_view line = take_text_line(rest);
    if (const std::size_t indent = line.find_first_not_of(' '); indent < least) {
      least = indent;
      first = line;
    }
  }
  return first.data() - gap.data();
}

class SettingLines {
 public:
  SettingLines(std::string_view text, const Legend& legend) : legend_(legend), places_(text) {}

  void read(Span span, std::span<Level> levels) {
    const std::string_view text = span.of(places_.text());
    bool is_in_comment = false;
    for (std::size_t colon = text.find(':'); colon != std::string_view::npos;
         colon = text.find(':', colon + 1)) {
      std::size_t start = colon;
      while (start > 0 && !ends_key(text[start - 1])) --start;
      if (start > 0 && text[start - 1] == ':') continue;
      const std::string_view head = text.substr(start, colon - start);
      // These are nearly all the keys of a plain pack; and `Level 12: Ice` is a title.
      if (head.empty() || head == "Title" || head == "Author" || is_digit(head.back())) continue;
      const auto [entry, is_new] = kinds_.try_emplace(head);
      if (is_new) entry->second = kind_of(head);
      if (entry->second == KeyKind::Other) continue;
      std::string_view rest = text.substr(colon + 1);
      std::string_view value = trimmed(take_text_line(rest));
      if (entry->second != KeyKind::Setting) {
        is_in_comment = entry->second == KeyKind::Comment && value.empty();
        continue;
      }
      const std::string_view below = trimmed(take_text_line(rest));
      if (value.empty() && below.starts_with("- ")) value = below.substr(2);
      if (!is_in_comment && is_setting_value(value))
        add_doubt(doubt_about_key(key_in(head), places_.of(key_in(head))), levels);
    }
  }

 private:
  enum class KeyKind : std::uint8_t { Other, Setting, Comment, CommentEnd };

  static bool ends_key(char c) { return c == '\n' || c == '\r' || c == ':'; }

  /// Without the dash of an item in YAML.
  static std::string_view key_in(std::string_view head) {
    head = trimmed(head);
    return head.substr(head.starts_with("- ") ? 2 : 0);
  }

  KeyKind kind_of(std::string_view head) const {
    const std::string line = std::string(head) + ':';
    if (opens_comment_block(line)) return KeyKind::Comment;
    if (closes_comment_block(line)) return KeyKind::CommentEnd;
    const std::string_view key = key_in(head);
    const bool is_setting = !key.empty() && is_letter(key[0]) && is_key_of_setting(key, legend_);
    return is_setting ? KeyKind::Setting : KeyKind::Other;
  }

  const Legend& legend_;
  PlaceIndex places_;
  std::map<std::string_view, KeyKind> kinds_;  ///< a pack repeats its keys
};

}  // namespace

void doubt_setting_lines(std::string_view text, const Legend& legend, Pack& pack) {
  if (pack.levels.empty()) return;
  SettingLines lines(text, legend);
  const std::span<Level> levels = pack.levels;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Span gap{index > 0 ? pack.spans[index - 1].board.end : 0, pack.spans[index].board.begin};
    std::size_t start = pack.spans[index].whole.begin;
    if (opens_yaml_block(gap.of(text))) {
      const std::size_t item = gap.of(text).find("- ");
      start = index > 0 ? gap.begin + start_of_yaml_item(gap.of(text)) : std::min(item, gap.end);
    }
    lines.read({gap.begin, start}, index > 0 ? levels.subspan(index - 1, 1) : levels);
    lines.read({start, gap.end}, levels.subspan(index, 1));
  }
  lines.read({pack.spans.back().board.end, text.size()}, levels.last(1));
}

}  // namespace sokoscope
