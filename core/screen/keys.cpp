#include "core/screen/keys.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/cell.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope::screen {
namespace {

constexpr std::string_view kExampleKeys = "up=w,down=s,left=a,right=d";

/// Nobody types these as words, so they may be in any case. `up` is a word that games do ask for.
std::string usual_spelling(std::string_view stroke) {
  for (const std::string_view name : {"Enter", "Space", "Tab", "Escape", "Backspace", "Comma"}) {
    if (equals_any_case(stroke, name)) return std::string(name);
  }
  if (equals_any_case(stroke, "Return")) return "Enter";
  return equals_any_case(stroke, "Esc") ? "Escape" : std::string(stroke);
}

}  // namespace

Result<TypedKey> TypedKey::parse(std::string_view text) {
  if (text == " ") return TypedKey("Space");
  text = trimmed(text);
  if (text.empty()) return Error{"a key is missing"};
  if (printable(valid_utf8(text)) != text) {
    return Error{"a key is text or a name, such as w, Up, Enter or Ctrl+z"};
  }
  TypedKey key;
  for (std::string_view rest = text; !rest.empty();) {
    const bool is_control = rest.size() > 5 && equals_any_case(rest.substr(0, 5), "Ctrl+");
    const std::string_view stroke = rest.substr(0, rest.find('+', is_control ? 6 : 1));
    if (stroke.size() + 1 == rest.size()) return Error{fmt::format("\"{}\" ends with a +", text)};
    if (is_control && (stroke.size() != 6 || !is_letter(stroke[5]))) {
      return Error{fmt::format("in \"{}\", Ctrl+ needs one letter", text)};
    }
    key.strokes_.push_back(is_control ? std::string("Ctrl+") + lower_case(stroke[5])
                                      : usual_spelling(stroke));
    rest.remove_prefix(std::min(stroke.size() + 1, rest.size()));
  }
  return key;
}

TypedKey TypedKey::with_enter() const {
  TypedKey key = *this;
  if (!empty() && !ends_line()) key.strokes_.emplace_back(kEnter);
  return key;
}

std::string TypedKey::text() const {
  std::string text;
  for (const std::string& stroke : strokes_) text.append(text.empty() ? "" : "+") += stroke;
  return text;
}

Result<DirectionKeys> parse_direction_keys(std::string_view text) {
  DirectionKeys keys;
  for (const std::string_view entry : split(text, ',')) {
    if (trimmed(entry).empty()) continue;
    const std::size_t equals = entry.find('=');
    const auto direction = std::ranges::find_if(kDirections, [&](Direction each) {
      return equals_any_case(name_of(each), trimmed(entry.substr(0, equals)));
    });
    if (equals == std::string_view::npos || direction == kDirections.end()) {
      return Error{fmt::format("\"{}\" is not DIRECTION=KEY, as in {}", entry, kExampleKeys)};
    }
    const Result<TypedKey> key = TypedKey::parse(entry.substr(equals + 1));
    if (!key) return key.error();
    if (std::ranges::count(keys, *key) > 0) {
      return Error{fmt::format("the key {} is given twice", key->text())};
    }
    keys[static_cast<int>(*direction)] = *key;
  }
  for (const Direction direction : kDirections) {
    if (!keys[static_cast<int>(direction)].empty()) continue;
    return Error{fmt::format("there is no key for {}; give all four, as in {}", name_of(direction),
                             kExampleKeys)};
  }
  return keys;
}

std::string to_string(const DirectionKeys& keys) {
  return fmt::format("up={},down={},left={},right={}", keys[0].text(), keys[2].text(),
                     keys[3].text(), keys[1].text());
}

Result<std::vector<TypedKey>> parse_key_list(std::string_view text) {
  std::vector<TypedKey> keys;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    const Result<TypedKey> key = TypedKey::parse(word);
    if (!key) return key.error();
    keys.push_back(*key);
  }
  return keys;
}

std::string to_string(const std::vector<TypedKey>& keys) {
  std::string text;
  for (const TypedKey& key : keys) text.append(text.empty() ? "" : " ") += key.text();
  return text;
}

}  // namespace sokoscope::screen
