#include "core/format/literal/other_keys.h"

#include <fmt/core.h>

#include "core/format/layers/unmodelled.h"
#include "core/format/literal/level_keys.h"
#include "core/format/literal/points.h"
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

/// Whether `value` is or holds a point whose two numbers pass `test`.
template <typename Test>
bool holds_point(const Literal& value, const Test& test) {
  if (const std::optional<WrittenPoint> point = point_of(value)) {
    return test(*whole_number_in(point->first), *whole_number_in(point->second));
  }
  return std::ranges::any_of(value.items, [&](const Literal& item) {
    return !is_key_of_no_place(item.key) && holds_point(item, test);
  });
}

class OtherKeyFinder {
 public:
  OtherKeyFinder(const std::set<const char*>& taken, const Legend& legend, PlaceIndex& places,
                 Pack& pack)
      : taken_(taken), legend_(legend), places_(places), pack_(pack) {}

  /// `levels` are those that the keys of `group` apply to.
  void visit(const Literal& group, std::span<Level> levels) {
    for (const Literal& item : group.items) {
      if (taken_.contains(item.text.data())) continue;
      if (const std::span<Level> inner = levels_in(item); !inner.empty()) {
        visit(item, inner);
      } else if (item.key.empty() || is_understood(item)) {
        continue;
      } else if (holds_taken(item) || (!group.is_code && holds_settings(item))) {
        visit(item, levels);
      } else if (group.is_code ? is_thing_in_code(item) : may_bear_on_play(item, levels)) {
        add(doubt_about_key(item.key, places_.of(item.text)), levels);
      }
    }
  }

 private:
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

  /// A variable can be anything, so it must have a thing's name and a place that is no direction.
  static bool is_thing_in_code(const Literal& item) {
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
      return !is_of_menu && !doubts_about_settings(setting, legend_, {}).empty();
    }
    if (trimmed(item.value).empty()) return false;
    if (plain == "rules" || plain == "mechanics") return true;
    if (names_a_mechanic(item.key)) return std::ranges::any_of(item.value, is_digit);
    if (levels.size() > 1 || is_key_of_no_place(item.key)) return false;
    const Grid& grid = levels[0].grid;
    return holds_point(item, [&](int first, int second) {
      const Cell cell{second, first};
      const bool repeats_player = grid.contains(cell) && (grid[cell] & kPlayer);
      return !repeats_player && (grid.contains(cell) || grid.contains({first, second}));
    });
  }

  static void add(const Doubt& doubt, std::span<Level> levels) {
    for (Level& level : levels) {
      if (level.source.doubts.size() < kMostUnread) level.source.doubts.push_back(doubt);
    }
  }

  const std::set<const char*>& taken_;
  const Legend& legend_;
  PlaceIndex& places_;
  Pack& pack_;
};

}  // namespace

void doubt_other_keys(const Literal& root, const std::set<const char*>& taken, const Legend& legend,
                      PlaceIndex& places, Pack& pack) {
  if (!pack.levels.empty()) OtherKeyFinder(taken, legend, places, pack).visit(root, pack.levels);
}

bool is_key_of_no_place(std::string_view key) {
  return !names_a_mechanic(key) &&
         ends_in_word_of(key,
                         "size dimensions dimension dim dims bounds camera view viewport offset "
                         "origin scale zoom direction dir facing par best stars range version "
                         "difficulty hint hints tutorial");
}

Doubt doubt_about_key(std::string_view key, Place place) {
  return {
      .message = fmt::format("\"{}\" may bear on play, and is not modelled", shortened(key, 40)),
      .place = place,
      .advice = ErrorKind::UnknownName,
      .suggestion = std::string(key)};
}

}  // namespace sokoscope
