#include "core/format/puzzlescript/source.h"

#include <utf8proc.h>

#include <optional>
#include <span>

#include "core/format/reading/lines.h"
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

constexpr std::string_view kMessage = "message";

/// Whether the rest of `line` from `at` on is a message, in whose text brackets are no comment.
bool starts_message(std::string_view line, std::size_t at, ScriptSection section) {
  if (!equals_any_case(line.substr(at, kMessage.size()), kMessage)) return false;
  if (section == ScriptSection::Levels) return trimmed(line.substr(0, at)).empty();
  const std::string_view after = line.substr(at + kMessage.size());
  return section == ScriptSection::Rules && at > 0 && holds(" \t]>", line[at - 1]) &&
         (after.empty() || is_white(after[0]));
}

/// Puts spaces in the place of comments, which are in round brackets and nest. `depth` carries the
/// open brackets from line to line.
void blank_comments(std::span<char> line, ScriptSection section, std::size_t& depth) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (depth == 0 && starts_message({line.data(), line.size()}, at, section)) return;
    const char c = line[at];
    depth += c == '(';
    if (depth > 0) line[at] = ' ';
    depth -= c == ')' && depth > 0;
  }
}

/// In small letters, of any alphabet.
std::string in_small_letters(std::string_view text) {
  std::string small;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    utf8proc_int32_t code = 0;
    if (utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(character.data()),
                         std::ssize(character), &code) < 0) {
      small += character;
      continue;
    }
    std::array<utf8proc_uint8_t, 4> bytes{};
    small.append(bytes.begin(),
                 bytes.begin() + utf8proc_encode_char(utf8proc_tolower(code), bytes.data()));
  }
  return small;
}

}  // namespace

PuzzleScriptSource::PuzzleScriptSource(std::string_view text) : text_(text) {
  const Lines lines(text);
  ScriptSection section = ScriptSection::Prelude;
  std::size_t depth = 0;
  for (int index = 0; index < lines.size(); ++index) {
    const std::string_view written = lines[index];
    const std::span<char> blanked(text_.data() + lines.span_of(written).begin, written.size());
    blank_comments(blanked, section, depth);
    std::string_view line = trimmed({blanked.data(), blanked.size()});
    // PuzzleScript takes white space after a comment for a blank line.
    const bool is_comment = line.empty() && (depth > 0 || written.ends_with(')'));
    const bool is_underline =
        !line.empty() && line.find_first_not_of("= \t") == std::string_view::npos;
    if (is_comment || is_underline) continue;
    if (section != ScriptSection::Levels) {
      if (const std::optional<ScriptSection> next = section_headed(line)) {
        section = *next;
        offsets_[static_cast<int>(section)] = offset_of(line);
        continue;
      }
    } else if (starts_message(line, 0, section)) {
      line = line.substr(0, 0);
    } else {  // a row ends at its first comment
      line = trimmed(line.substr(0, text.substr(offset_of(line), line.size()).find('(')));
    }
    lines_[static_cast<int>(section)].push_back(line);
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
  return is_case_sensitive_ ? std::string(name) : in_small_letters(name);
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
