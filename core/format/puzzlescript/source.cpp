#include "core/format/puzzlescript/source.h"

#include <optional>

#include "core/format/lines.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::optional<ScriptSection> section_headed(std::string_view line) {
  constexpr std::array<std::string_view, 7> kHeadings{
      "objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", "levels"};
  for (std::size_t index = 0; index < kHeadings.size(); ++index) {
    if (equals_any_case(line, kHeadings[index])) return static_cast<ScriptSection>(index + 1);
  }
  return std::nullopt;
}

bool starts_message(std::string_view text) {
  return equals_any_case(text.substr(0, 8), "message ");
}

/// Comments are in round brackets, and nest. The text of a message has none.
void blank_comments(std::string& text) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (depth == 0 && starts_message(std::string_view(text).substr(at))) {
      at = std::min(text.find('\n', at), text.size() - 1);
      continue;
    }
    const char c = text[at];
    depth += c == '(';
    if (depth > 0 && c != '\n' && c != '\r') text[at] = ' ';
    depth -= c == ')' && depth > 0;
  }
}

}  // namespace

PuzzleScriptSource::PuzzleScriptSource(std::string_view text) : text_(text) {
  blank_comments(text_);
  const Lines lines(text_);
  int section = 0;
  for (int index = 0; index < lines.size(); ++index) {
    const std::string_view line = trimmed(lines[index]);
    const bool is_comment = line.empty() && !trimmed(lines.span_of(lines[index]).of(text)).empty();
    const bool is_rule = !line.empty() && line.find_first_not_of('=') == std::string_view::npos;
    if (const std::optional<ScriptSection> next = section_headed(line)) {
      section = static_cast<int>(*next);
      offsets_[section] = offset_of(line);
    } else if (!is_comment && !is_rule) {
      lines_[section].push_back(line);
    }
  }
  is_case_sensitive_ = std::ranges::any_of(
      lines_[0], [](std::string_view line) { return equals_any_case(line, "case_sensitive"); });
}

std::string_view PuzzleScriptSource::setting(std::string_view key) const {
  for (const std::string_view line : lines(ScriptSection::Prelude)) {
    const std::string_view first = line.substr(0, line.find_first_of(" \t"));
    if (equals_any_case(first, key)) return trimmed(line.substr(first.size()));
  }
  return {};
}

std::string PuzzleScriptSource::folded(std::string_view name) const {
  return is_case_sensitive_ ? std::string(name) : lower_case(name);
}

bool has_puzzlescript_sections(std::string_view text) {
  if (!holds(text, '=') || !contains_any_case(text, "collisionlayers")) return false;
  const PuzzleScriptSource source(text);
  return source.offset_of(ScriptSection::CollisionLayers) > 0 &&
         source.offset_of(ScriptSection::Levels) > 0;
}

std::vector<std::string_view> script_words(std::string_view line, std::string_view marks) {
  std::vector<std::string_view> words;
  for (std::size_t begin = 0, at = 0; at <= line.size(); ++at) {
    const bool is_mark = at < line.size() && holds(marks, line[at]);
    if (at < line.size() && !is_mark && !is_white(line[at]) && line[at] != ',') continue;
    if (at > begin) words.push_back(line.substr(begin, at - begin));
    if (is_mark) words.push_back(line.substr(at, 1));
    begin = at + 1;
  }
  return words;
}

}  // namespace sokoscope
