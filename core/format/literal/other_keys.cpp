#include "core/format/literal/other_keys.h"

#include <fmt/core.h>

#include "core/format/layers/meanings.h"
#include "core/format/layers/unmodelled.h"
#include "core/format/literal/level_keys.h"
#include "core/format/literal/points.h"
#include "core/format/reading/declarations.h"
#include "core/format/reading/stated_rules.h"
#include "core/format/reading/unread.h"
#include "core/format/reading/words.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

bool ends_in_word_of(std::string_view key, std::string_view words) {
  const std::vector<std::string> parts = parts_of_name(key);
  return !parts.empty() && std::ranges::count(split(words, ' '), parts.back()) > 0;
}

bool has_word_of(std::string_view key, std::string_view words) {
  return std::ranges::any_of(parts_of_name(key), [&](const std::string& part) {
    return std::ranges::count(split(words, ' '), part) > 0;
  });
}

/// As `MAX_MOVES` and `movesAllowed` are, and `MAX_UNDO_STEPS` is not.
bool is_key_of_limit(std::string key, std::string value) {
  if (names_a_mechanic(key) || has_word_of(key, "undo history replay solver search animation"))
    return false;
  if (!has_word_of(key, "move moves step steps push pushes turn turns")) return false;
  return !doubts_about_settings({{std::move(key), std::move(value)}}, {}, {}).empty();
}

/// A large number is the size of a buffer.
bool is_limit_in_code(std::string_view name, std::string_view value) {
  constexpr int kSmallestBuffer = 1'000;
  return whole_number_in(value).value_or(kSmallestBuffer) < kSmallestBuffer &&
         is_key_of_limit(std::string(name), std::string(value));
}

/// As `mode: "pull"` and `type: "spike"` do, and `theme: "ice"` does not.
bool chooses_mechanic(const Literal& item) {
  constexpr std::size_t kMostWords = 3;
  if (item.is_group() || number_in(item.value) ||
      !ends_in_word_of(item.key, "mode variant rule rules ruleset mechanic mechanics type kind"))
    return false;
  return parts_of_name(item.value).size() <= kMostWords &&
         (names_a_mechanic(item.value) || has_word_of(item.value, "reverse reversed"));
}

/// The numbers of a point that no piece would be written as: `"4,1": "hole"`, `{gx: 4, gy: 1}`.
std::optional<std::pair<int, int>> loose_point_of(const Literal& value) {
  std::optional<int> x;
  std::optional<int> y;
  if (const std::size_t mark = value.key.find_first_of(",:;_x "); mark != std::string_view::npos) {
    x = whole_number_in(value.key.substr(0, mark));
    y = whole_number_in(trimmed(value.key.substr(mark + 1)));
    if (x && y) return std::pair(*x, *y);
    x = y = std::nullopt;
  }
  constexpr std::size_t kLongestAxisKey = 2;
  for (const Literal& item : value.items) {
    if (item.key.empty() || item.key.size() > kLongestAxisKey || item.key[0] == 'd') continue;
    if (lower_case(item.key.back()) == 'x') x = whole_number_in(item.value);
    if (lower_case(item.key.back()) == 'y') y = whole_number_in(item.value);
  }
  return x && y ? std::optional(std::pair(*x, *y)) : std::nullopt;
}

/// Whether `value` is or holds a point whose two numbers pass `test`.
template <typename Test>
bool holds_point(const Literal& value, const Test& test) {
  if (const std::optional<WrittenPoint> point = point_of(value)) {
    return test(*whole_number_in(point->first), *whole_number_in(point->second));
  }
  if (const auto point = loose_point_of(value)) return test(point->first, point->second);
  return std::ranges::any_of(value.items, [&](const Literal& item) {
    return !is_key_of_no_place(item.key) && holds_point(item, test);
  });
}

/// It has a cell for each of the grid's, and not all are alike.
bool is_overlay_of(const Literal& value, const Grid& grid) {
  if (std::ssize(value.items) != grid.height() || meaning_of_name(value.key) == kFloor ||
      is_key_of_looks(value.key))
    return false;
  std::set<std::string> symbols;
  for (const Literal& row : value.items) {
    const std::string text = row.is_group() ? std::string() : row.string();
    const std::vector<std::string_view> cells =
        row.is_group() ? cells_of(row) : std::vector<std::string_view>();
    if (!row.key.empty() || character_count(text) + std::ssize(cells) != grid.width()) return false;
    for (const char symbol : text) symbols.emplace(1, symbol);
    for (const std::string_view cell : cells) symbols.emplace(cell);
  }
  return symbols.size() > 1;
}

class OtherKeyFinder {
 public:
  OtherKeyFinder(const std::set<const char*>& taken, const Legend& legend, PlaceIndex& places,
                 Pack& pack)
      : taken_(taken), legend_(legend), places_(places), pack_(pack) {}

  /// `levels` are those that the keys of `group` apply to.
  void visit(const Literal& group, std::span<Level> levels) {
    if (!group.is_code) report_missing_boards(group);
    std::set<const Literal*> rules;  // first, so that those of a level go before its pack's
    for (const Literal& item : group.items) {
      if (take_rules_key(item, places_, levels)) rules.insert(&item);
    }
    for (const Literal& item : group.items) {
      if (taken_.contains(item.text.data()) || rules.contains(&item)) continue;
      if (const std::span<Level> inner = levels_in(item); !inner.empty()) {
        visit(item, inner);
      } else if (item.key.empty() || is_understood(item)) {
        continue;
      } else if (holds_taken(item) || (!group.is_code && holds_settings(item))) {
        visit(item, levels);
      } else if (group.is_code ? is_thing_in_code(item) : may_bear_on_play(item, levels)) {
        add_doubt(doubt_about_key(item.key, places_.of(item.text)), levels);
      }
    }
  }

 private:
  void report_missing_boards(const Literal& list) {
    std::set<std::string_view> board_keys;
    std::vector<const Literal*> without_level;
    for (const Literal& object : list.items) {
      const std::size_t count = levels_in(object).size();
      if (count == 0 && !holds_taken(object)) without_level.push_back(&object);
      if (count != 1) continue;
      for (const Literal& item : object.items) {
        if (!item.key.empty() && !levels_in(item).empty()) board_keys.insert(item.key);
      }
    }
    for (const Literal* object : without_level) {
      for (const Literal& item : object->items) {
        const bool is_literal =
            item.is_group() || item.kind == Literal::Kind::String || item.value == "null";
        if (!is_literal || !board_keys.contains(item.key) ||
            plain_key(item.key).ends_with("levels") || has_report_in(*object, pack_.unread))
          continue;
        report_unread(pack_.unread, places_.of(item.text),
                      "the other levels have their board under this key, but none was read here");
      }
    }
  }

  template <typename Report>
  bool has_report_in(const Literal& item, const std::vector<Report>& reports) const {
    const auto order_of = [](Place place) { return std::pair(place.line, place.column); };
    const Span span = places_.span_of(item.text);
    const auto first = order_of(places_.at(span.begin));
    const auto last = order_of(places_.at(span.end));
    return std::ranges::any_of(reports, [&](const Report& report) {
      return first <= order_of(report.place) && order_of(report.place) < last;
    });
  }

  std::span<Level> levels_in(const Literal& item) const {
    const auto first_from = [&](std::size_t offset) {
      const auto is_before = [&](const LevelSpans& each) { return each.board.begin < offset; };
      return pack_.levels.begin() +
             (std::ranges::partition_point(pack_.spans, is_before) - pack_.spans.begin());
    };
    const Span span = places_.span_of(item.text);
    return {first_from(span.begin), first_from(span.end)};
  }

  bool holds_taken(const Literal& item) const {
    const auto inside = taken_.lower_bound(item.text.data());
    return inside != taken_.end() && *inside < item.text.data() + item.text.size();
  }

  bool is_understood(const Literal& item) const {
    const std::string key(item.key);
    return is_key_of_moves(key) || is_key_of_text(key) || meaning_by_legend({&key, 1}, legend_);
  }

  static bool holds_settings(const Literal& item) {
    return !item.items.empty() && !item.items[0].key.empty() &&
           ends_in_word_of(item.key, "rules settings options config properties features meta");
  }

  /// A variable can be anything, so it must have a thing's name and a place that is no direction,
  /// or be a limit on moves.
  static bool is_thing_in_code(const Literal& item) {
    if (item.kind == Literal::Kind::Word) return is_limit_in_code(item.key, item.value);
    return names_a_mechanic(item.key) && holds_point(item, [](int first, int second) {
             return std::min(first, second) >= 0 && std::max(first, second) > 1;
           });
  }

  bool may_bear_on_play(const Literal& item, std::span<const Level> levels) const {
    const std::string plain = plain_key(item.key);
    if (!item.is_group()) {
      // These are a level's ID, and whether the menu offers it yet.
      const bool is_of_menu = ends_in_word_of(item.key, "key locked") && !point_of(item);
      const TileProperties setting{{std::string(item.key), item.string()}};
      if (chooses_mechanic(item) || is_key_of_limit(std::string(item.key), item.string()))
        return true;
      return !is_of_menu && !doubts_about_settings(setting, legend_, {}).empty();
    }
    if (trimmed(item.value).empty()) return false;
    if (plain == "rules" || plain == "mechanics") return true;
    if (names_a_mechanic(item.key)) return std::ranges::any_of(item.value, is_digit);
    const auto is_limit = [&](const Literal& inner) {
      return !inner.key.empty() && number_in(inner.value) &&
             is_key_of_limit(fmt::format("{} {}", item.key, inner.key), inner.string());
    };
    if (!is_key_of_no_place(item.key) && std::ranges::any_of(item.items, is_limit)) return true;
    if (levels.size() > 1 || is_key_of_no_place(item.key)) return false;
    const Grid& grid = levels[0].grid;
    if (is_overlay_of(item, grid))
      return !has_report_in(item, levels[0].source.doubts) && !has_report_in(item, pack_.unread);
    const auto is_thing = [](const Literal& object) {
      return std::ranges::any_of(object.items, chooses_mechanic);
    };
    if (std::ranges::any_of(item.items, is_thing)) return true;
    return holds_point(item, [&](int first, int second) {
      const Cell cell{second, first};
      const bool repeats_player = grid.contains(cell) && (grid[cell] & kPlayer);
      return !repeats_player && (grid.contains(cell) || grid.contains({first, second}));
    });
  }

  const std::set<const char*>& taken_;
  const Legend& legend_;
  PlaceIndex& places_;
  Pack& pack_;
};

}  // namespace

void doubt_other_keys(const Literal& root, const std::set<const char*>& taken, const Legend& legend,
                      PlaceIndex& places, Pack& pack) {
  if (pack.levels.empty()) return;
  OtherKeyFinder(taken, legend, places, pack).visit(root, pack.levels);
  if (!root.is_code || places.text().find("#define") == std::string_view::npos) return;
  for (const auto& [name, value, form, is_in_comment] : named_values_in(places.text())) {
    if (form == NamedValue::Form::Define && is_limit_in_code(name, value) &&
        is_key_of_setting(name, legend))
      add_doubt(doubt_about_key(name, places.of(name)), pack.levels);
  }
}

bool take_rules_key(const Literal& item, PlaceIndex& places, std::span<Level> levels) {
  if (!equals_any_case(item.key, "rules")) return false;
  if (!item.is_group()) return take_rules(item.string(), places.of(item.text), levels);
  std::string text;
  for (const Literal& rule : item.items) text += fmt::format("{}={},", rule.key, rule.string());
  // A game's own object of rules has other keys, which are judged one by one.
  const bool is_ours = std::ranges::any_of(item.items, [](const Literal& rule) {
    return states_rules(fmt::format("{}={}", rule.key, rule.string()));
  });
  return is_ours && take_rules(text, places.of(item.text), levels);
}

bool is_key_of_setting(std::string_view key, const Legend& legend) {
  constexpr std::size_t kMostWords = 3;
  const std::string name(key);
  if (parts_of_name(key).size() > kMostWords || meaning_by_legend({&name, 1}, legend)) return false;
  const std::string plain = plain_key(key);
  if (plain == "boxorder" || plain == "goalorder" || is_key_of_limit(name, "1")) return true;
  // With a number, as in `Ice 2: 14`, it is a title.
  return names_a_mechanic(key) && !ends_in_word_of(key, "key locked") &&
         std::ranges::none_of(key, is_digit);
}

bool is_setting_value(std::string_view value) {
  if (value.find_first_not_of("0123456789 ,;:=()[]{}xy\"'") == std::string_view::npos)
    return value.find_first_of("123456789") != std::string_view::npos;
  return equals_any_case(value, "true") || equals_any_case(value, "on") ||
         equals_any_case(value, "yes");
}

void add_doubt(const Doubt& doubt, std::span<Level> levels) {
  for (Level& level : levels) {
    if (level.source.doubts.size() < kMostUnread) level.source.doubts.push_back(doubt);
  }
}

bool is_key_of_no_place(std::string_view key) {
  return !names_a_mechanic(key) &&
         ends_in_word_of(key,
                         "size dimensions dimension dim dims bounds camera view viewport offset "
                         "origin scale zoom direction dir facing par best stars range version "
                         "difficulty hint hints tutorial requires required prerequisites unlocks "
                         "next thresholds tags");
}

bool is_key_of_looks(std::string_view key) {
  return has_part_among(key, "visual graphic decor decoration palette");
}

Doubt doubt_about_key(std::string_view key, Place place) {
  return {
      .message = fmt::format("\"{}\" may bear on play, and is not modelled", shortened(key, 40)),
      .place = place,
      .advice = ErrorKind::UnknownName,
      .suggestion = std::string(key)};
}

}  // namespace sokoscope
