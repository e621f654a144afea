#include "core/format/reading/declarations.h"

#include <array>
#include <optional>
#include <set>
#include <utility>

#include "core/format/array/tokens.h"
#include "core/format/layers/vocabulary.h"
#include "core/format/literal/literal.h"
#include "core/format/reading/alphabet.h"
#include "core/format/reading/words.h"

namespace sokoscope {
namespace {

using NamedValues = std::vector<NamedValue>;

constexpr std::size_t kShortestName = 3;
constexpr std::size_t kLongestListedName = 36;

std::vector<std::string> telling_parts(std::string_view name) {
  std::vector<std::string> parts = parts_of_name(name);
  for (const char* filler : {"tile", "char", "symbol"}) std::erase(parts, filler);
  return parts;
}

/// Adds a list that names the wall and a piece, or the player and a box. Any other is of
/// directions, states or the like.
void add_if_of_tiles(const NamedValues& list, NamedValues& found) {
  Flags kinds = 0;
  std::set<std::string_view> values;  // the dash of a list in prose stands before every name
  for (const NamedValue& each : list) {
    const Flags kind = meaning_of_name(each.name).value_or(kFloor);
    if (is_number(each.value) || values.insert(each.value).second) kinds |= kind;
  }
  const bool has_movers = (kinds & kPlayer) && (kinds & kBox);
  if (has_movers || ((kinds & kWall) && (kinds & (kPlayer | kBox | kGoal))))
    found.insert(found.end(), list.begin(), list.end());
}

/// `tokens` stand behind the word `enum`.
NamedValues enumerators(SourceTokens tokens) {
  constexpr int kMostTokensOfHead = 6;
  for (int count = 0; tokens.next().text != "{"; ++count) {
    if (count == kMostTokensOfHead) return {};
  }
  NamedValues list;
  std::int64_t number = 0;
  bool is_number_known = true;  // not after an entry whose value is an expression
  std::vector<std::string_view> entry;
  int depth = 0;  // as in `WALL(1, true)`
  for (SourceToken token = tokens.next(); !token.text.empty() && token.text != "{";
       token = tokens.next()) {
    if (token.kind == SourceToken::Kind::Comment) continue;
    depth += (token.text == "(") - (token.text == ")");
    if (depth > 0 || (token.text != "," && token.text != "}" && token.text != ";")) {
      entry.push_back(token.text);
      continue;
    }
    if (entry.size() > 1) {
      const bool is_given = entry.size() == 3 || (entry.size() > 3 && entry[1] == "(");
      is_number_known = is_given && whole_number_in(entry[2]);
      number = is_number_known ? *whole_number_in(entry[2]) : 0;
    }
    if (is_number_known && !entry.empty())
      list.push_back({entry[0], std::to_string(number++), NamedValue::Form::Listed});
    entry.clear();
    if (token.text != ",") break;
  }
  return list;
}

/// `tokens` stand behind Go's `iota`, which `first` is given.
NamedValues counted_constants(std::string_view first, SourceTokens tokens) {
  NamedValues list{{first, "0", NamedValue::Form::Listed}};
  for (SourceToken token = tokens.next(); token.text != ")"; token = tokens.next()) {
    if (token.kind == SourceToken::Kind::Comment) continue;
    if (token.kind != SourceToken::Kind::Word || token.text == "iota") return {};
    list.push_back({token.text, std::to_string(list.size()), NamedValue::Form::Listed});
  }
  return list;
}

bool is_letter_of_any_script(char c) { return is_letter(c) || !is_ascii(c); }

/// Of a line such as `@ player` or `'#' = wall, '$' = box`.
void add_symbols_in_line(std::string_view line, NamedValues& list) {
  for (std::string_view entry : split(line, ',')) {
    entry = trimmed(entry);
    const bool is_quoted = entry.size() > 2 && holds("'\"`", entry[0]) && entry[2] == entry[0];
    if (entry.size() < 3 || !(is_quoted || holds(" \t=:", entry[1]))) continue;
    const char symbol = entry[is_quoted ? 1 : 0];
    const std::string_view rest = entry.substr(is_quoted ? 3 : 1);
    const std::string_view name =
        rest.substr(std::min(rest.find_first_not_of(" \t=:->"), rest.size()));
    const bool is_article = holds("aAI", entry[0]) && trimmed(rest) == name;
    if (is_digit(symbol) || is_article || name.size() < kShortestName ||
        name.size() > kLongestListedName || !is_letter_of_any_script(name[0])) {
      continue;
    }
    list.push_back({name, {symbol}, NamedValue::Form::Listed, true});
  }
}

/// Of a line such as `0 floor, 1 = wall` or `floor: 0, wall: 1`.
void add_listed_in_line(std::string_view line, NamedValues& list) {
  const auto is_no_name = [](char c) { return !is_letter_of_any_script(c) && !holds(" _-", c); };
  const std::size_t last = line.find_last_not_of(" \t\r.,;*)");
  const bool names_come_first = last != std::string_view::npos && is_digit(line[last]);
  for (auto from = line.begin(); from != line.end();) {
    const auto digits = std::find_if(from, line.end(), is_digit);
    const auto end = std::find_if_not(digits, line.end(), is_digit);
    std::string_view name;
    if (names_come_first) {
      const auto limit = std::reverse_iterator(from);
      const auto letter =
          std::find_if(std::reverse_iterator(digits), limit, is_letter_of_any_script);
      name = {std::find_if(letter, limit, is_no_name).base(), letter.base()};
    } else {
      const auto letter =
          std::find_if_not(end, line.end(), [](char c) { return holds(" \t=:->", c); });
      name = {letter, std::find_if(letter, line.end(), is_no_name)};
    }
    name = trimmed(name);
    if (digits != end && name.size() >= kShortestName && name.size() <= kLongestListedName)
      list.push_back({name, std::string(digits, end), NamedValue::Form::Listed, true});
    from = end;
  }
}

/// Of `0x4`, `0b100` or `1 << 2`, which a level writes as 4. `rest` stands behind `first`.
std::optional<int> flag_value_of(const SourceToken& first, SourceTokens rest) {
  constexpr int kHighestBit = 15;
  if (first.text.starts_with("0x") || first.text.starts_with("0b"))
    return whole_number_in(first.text);
  if (first.text != "1" || rest.next().text != "<" || rest.next().text != "<") return std::nullopt;
  const int bit = whole_number_in(rest.next().text).value_or(-1);
  return bit >= 0 && bit <= kHighestBit ? std::optional(1 << bit) : std::nullopt;
}

void add_named(const SourceToken& name, const SourceToken& value, NamedValue::Form form,
               NamedValues& found) {
  const std::string_view text = value.value;
  const bool is_symbol = !text.empty() && first_character(text) == text;
  const bool is_of_any_symbol = name.value == "character" || name.value.ends_with(".character");
  if (is_of_any_symbol && name.kind == SourceToken::Kind::Word) return;
  if (name.value.size() < kShortestName || !(is_symbol || is_number(text))) return;
  // A variable such as `underPlayer` holds a symbol, and does not say what it means.
  const bool is_variable =
      form == NamedValue::Form::Constant && name.kind == SourceToken::Kind::Word &&
      name.value.substr(name.value.rfind('.') + 1).find_first_of("abcdefghijklmnopqrstuvwxyz") ==
          0 &&
      !name.value.starts_with('k') && telling_parts(name.value).size() > 1;
  const bool is_operator = value.kind != SourceToken::Kind::String && !is_number(text);
  found.push_back(
      {name.value, std::string(text), is_variable || is_operator ? NamedValue::Form::Loose : form});
}

}  // namespace

std::vector<NamedValue> named_values_in(std::string_view text, const Syntax& syntax) {
  using Form = NamedValue::Form;
  NamedValues found;
  NamedValues in_comments;
  std::array<SourceToken, 4> before;
  std::optional<SourceToken> enumerator;  // as `WALL` is in `WALL("Wall", '#'),`
  SourceTokens tokens(text, syntax);
  for (SourceToken token = tokens.next();; token = tokens.next()) {
    if (token.kind == SourceToken::Kind::Comment) {
      for (std::string_view line : split(token.value, '\n')) {
        if (token.text.starts_with("/*") && trimmed(line).starts_with('*'))
          line = trimmed(line).substr(1);
        add_listed_in_line(line, in_comments);
        add_symbols_in_line(line, in_comments);
      }
      continue;
    }
    add_if_of_tiles(std::exchange(in_comments, {}), found);
    if (token.kind == SourceToken::Kind::End) return found;
    if (token.text == "enum") add_if_of_tiles(enumerators(tokens), found);
    const auto& [typed, start, left, mark] = before;
    if (token.text == "iota" && mark.text == "=") {
      const bool has_type = start.kind == SourceToken::Kind::Word;
      add_if_of_tiles(counted_constants((has_type ? start : left).text, tokens), found);
    }
    const auto add_with_token = [&](const SourceToken& name, Form form) {
      const std::size_t before_it = found.size();
      add_named(name, token, form, found);
      const auto flag = found.size() > before_it ? flag_value_of(token, tokens) : std::nullopt;
      if (!flag) return;
      // A grid in the code may be written in hexadecimal too.
      if (token.text != "1") found.push_back(found.back());
      found.back().value = std::to_string(*flag);
    };
    if (left.text == "define") add_with_token(mark, Form::Define);
    if (mark.text == "=" || mark.text == ":") {
      const bool is_entry = mark.text == "=" || start.text == "{" || start.text == ",";
      // In `WALL: char = '#'` the name stands before the type.
      const bool has_type = mark.text == "=" && start.text == ":" &&
                            typed.kind == SourceToken::Kind::Word && !meaning_of_name(left.text);
      add_with_token(has_type ? typed : left, is_entry ? Form::Constant : Form::Loose);
      add_named(token, left, is_entry ? Form::Constant : Form::Loose, found);
    }
    if (mark.text == "(") {
      const bool is_enumerator = holds("{,", start.text.empty() ? ' ' : start.text[0]) &&
                                 !left.text.empty() && lower_case(left.text[0]) != left.text[0];
      enumerator = is_enumerator ? std::optional(left) : std::nullopt;
    }
    if (token.text == ")") enumerator.reset();
    if (enumerator && token.kind == SourceToken::Kind::String && character_count(token.value) == 1)
      add_named(*std::exchange(enumerator, {}), token, Form::Constant, found);
    if (token.text != "&") before = {start, left, mark, token};
  }
}

bool is_keyboard_key(std::string_view name) {
  const std::vector<std::string> parts = parts_of_name(name);
  return name == "key" || (parts.size() > 1 && parts.back().starts_with("key"));
}

bool declares_other_thing(const NamedValue& named) {
  const std::vector<std::string> parts = telling_parts(named.name);
  if (parts.empty()) return false;
  const bool may_be_count = parts.back().ends_with('s') && is_number(named.value) &&
                            named.form != NamedValue::Form::Listed;
  return !may_be_count && names_a_mechanic(parts.back());
}

}  // namespace sokoscope
