#include "tools/app/search/level_signs.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <map>
#include <set>

#include "core/format/reading/words.h"
#include "core/format/unity/unity.h"
#include "core/lint/pack_findings.h"
#include "core/model/region.h"
#include "core/text/strings.h"
#include "tools/app/search/file_roles.h"
#include "tools/app/text/gzip.h"

namespace sokoscope {
namespace {

/// Watches a stream of cells for the mark of a board: two runs of one value, as of its top and
/// bottom walls, with rows of few values between them.
class RunWatcher {
 public:
  /// True once the mark is there.
  bool add(std::size_t value) {
    constexpr int kShortestRun = 4;
    run_ = count_ > 0 && value == recent_[(count_ - 1) % kLongestGap] ? run_ + 1 : 1;
    Wall& wall = walls_[value % walls_.size()];
    bool is_followed = wall.value == value && count_ - wall.last_seen < kLongestGap;
    if (is_followed && run_ == 1) {
      // The code around a row, as in `rows.add("`, is short but varied.
      constexpr std::size_t kLongestCode = 24;
      const bool is_row = has_few_values_since(wall.last_seen);
      is_followed = is_row || count_ - wall.last_seen <= kLongestCode;
      wall.has_row |= is_row;
    }
    const bool is_second_run = is_followed && wall.has_row && run_ == kShortestRun;
    if (is_followed) {
      wall.last_seen = count_;
    } else if (run_ == kShortestRun) {
      wall = {value, count_};
    } else if (wall.value == value) {
      wall = {};
    }
    recent_[count_++ % kLongestGap] = value;
    return is_second_run;
  }

 private:
  static constexpr std::size_t kLongestGap = 128;

  struct Wall {
    std::size_t value = 0;
    std::size_t last_seen = 0;
    bool has_row = false;
  };

  bool has_few_values_since(std::size_t index) const {
    constexpr std::size_t kMostValues = 7;
    std::bitset<61> seen;
    for (++index; index < count_; ++index) seen.set(recent_[index % kLongestGap] % seen.size());
    return seen.count() <= kMostValues;
  }

  std::array<Wall, 131> walls_{};
  std::array<std::size_t, kLongestGap> recent_{};
  std::size_t count_ = 0;
  int run_ = 0;
};

constexpr std::array<bool, 256> kSeparatesCells = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view(" \t\r\n,;\"'`()[]{}")) table[c] = true;
  return table;
}();

bool separates_cells(char c) { return kSeparatesCells[static_cast<unsigned char>(c)]; }

/// Such as 0.0000, 0x0000 and a GUID of Unity's own assets, whose zeros are no cells.
bool is_fraction_or_hex(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  if (word.size() < 3 || !is_digit(word[0])) return false;
  return word.starts_with("0x") || word.starts_with("0000000000000000e") ||
         word.starts_with("0000000000000000f") ||
         (std::ranges::count(word, '.') == 1 &&
          word.find_first_not_of("0123456789.ef") == std::string_view::npos);
}

/// Enough things for a board are walls, or give their kind by one character, as in `"type": 1`.
bool has_typed_things(std::string_view text) {
  constexpr int kFewestThings = 11;
  int count = 0;
  for (const std::string_view key : {"ype\"", "ind\""}) {
    for (std::size_t at = 0; count < kFewestThings && (at = text.find(key, at)) != text.npos;) {
      at = std::min(text.find_first_not_of("\": ", at + key.size()), text.size() - 1);
      const std::string_view kind = text.substr(at, 4);
      count += (kind.size() > 1 && separates_cells(kind[1])) || equals_any_case(kind, "wall");
    }
  }
  return count == kFewestThings;
}

/// Of the comment that `rest` starts with; 0 where it starts with none.
std::size_t size_of_comment(std::string_view rest) {
  if (rest.starts_with("//")) return std::min(rest.find_first_of("\r\n"), rest.size());
  return rest.starts_with("/*") ? std::min(rest.find("*/", 2), rest.size()) : 0;
}

/// Code in a language that no reader knows is read as text, where `#` comments pass for boards. The
/// top row of a real board is all wall.
bool has_only_comments(const Pack& pack) {
  const auto is_comment = [&](const LevelSpans& spans) {
    return trimmed(spans.board.of(pack.text)).starts_with("# ");
  };
  return format_of(pack).read == kXsbFormat.read && !pack.spans.empty() &&
         std::ranges::all_of(pack.spans, is_comment);
}

/// A board's cells, each as what is known of it and the values that lie on it.
class ValueGrid {
 public:
  explicit ValueGrid(const Level& level) : grid_(level.grid) {
    for (const Flags flags : grid_.cells()) {
      const Flags known = flags & ~kUnknown;
      values_.push_back(known == kFloor ? "" : " " + std::to_string(known));
    }
    for (const Stray& stray : level.source.strays) {
      if (grid_.contains(stray.cell)) values_[grid_.index_of(stray.cell)] += stray.symbol;
    }
    for (const std::string& value : values_) ++counts_[value];
  }

  LevelSign sign() const {
    constexpr int kSmallestSide = 3;
    constexpr std::size_t kFewestValues = 3;
    constexpr std::size_t kMostValues = 12;
    if (std::min(grid_.height(), grid_.width()) < kSmallestSide || counts_.size() < 2 ||
        counts_.size() > kMostValues || !is_mostly_two_values())
      return LevelSign::None;
    // The zeros of a 4 by 4 matrix are no walls: a puzzle within walls takes more room.
    constexpr int kShortestWalled = 5;
    const bool is_walled = std::max(grid_.height(), grid_.width()) >= kShortestWalled &&
                           std::ranges::any_of(counts_, [&](const auto& outside) {
                             return has_walls_around(outside.first);
                           });
    if (counts_.size() < kFewestValues) return is_walled ? LevelSign::Grid : LevelSign::None;
    if (has_word()) return LevelSign::Lines;
    return is_walled ? LevelSign::Walled : LevelSign::Grid;
  }

 private:
  const std::string& at(int row, int column) const { return values_[row * grid_.width() + column]; }

  /// Wall and floor make up most of a level.
  bool is_mostly_two_values() const {
    std::vector<std::size_t> counts;
    counts.reserve(counts_.size());
    for (const auto& [value, count] : counts_) counts.push_back(count);
    std::ranges::sort(counts, std::greater());
    return 2 * (counts[0] + counts[1]) > values_.size();
  }

  /// From every side, one value comes first after blanks and `outside`.
  bool has_walls_around(const std::string& outside) const {
    const int height = grid_.height();
    const int width = grid_.width();
    std::set<std::string> next;
    const auto is_outside = [&](const std::string& value) {
      return value.empty() || value == outside;
    };
    const auto look = [&](int row, int column, int down, int right) {
      while (grid_.contains({row, column}) && is_outside(at(row, column))) {
        row += down;
        column += right;
      }
      if (grid_.contains({row, column})) next.insert(at(row, column));
    };
    for (int row = 0; row < height; ++row) {
      look(row, 0, 0, 1);
      look(row, width - 1, 0, -1);
    }
    for (int column = 0; column < width; ++column) {
      look(0, column, 1, 0);
      look(height - 1, column, -1, 0);
    }
    return next.size() == 1;
  }

  /// As a banner has: letters side by side that are rare elsewhere, with a vowel among them.
  bool has_word() const {
    constexpr std::size_t kShortestWord = 3;
    constexpr std::size_t kRare = 3;
    std::string letters;
    for (const std::string& value : values_) {
      const bool is_rare_letter =
          value.size() == 1 && is_letter(value[0]) && counts_.at(value) <= kRare;
      letters += lower_case(value[0]);
      if (!is_rare_letter) letters.clear();
      if (letters.size() >= kShortestWord && letters.find_first_of("aeiou") != letters.npos)
        return true;
    }
    return false;
  }

  const Grid& grid_;
  std::vector<std::string> values_;
  std::map<std::string, std::size_t> counts_;
};

/// An XML file as the lines of text between its tags, so that rows show in elements of any name.
std::string without_tags(std::string_view xml) {
  std::string text;
  for (const std::string_view part : split(xml, '<')) {
    const std::string_view content = part.substr(part.find('>') + 1);
    if (!trimmed(content).empty()) text += content;
    const std::vector<std::string_view> quoted = split(part, holds(part, '"') ? '"' : '\'');
    if (quoted.size() == 3 && trimmed(quoted[2]) == "/>") text += quoted[1];  // as in <td v="1"/>
    if (!part.starts_with('/') || !trimmed(content).empty()) text += '\n';
  }
  return text;
}

/// Where a grid of 0 and 1 is walled all around, as that of a game whose code places the pieces is.
std::optional<Place> place_of_bare_room(const std::string& text, ReadOptions options) {
  constexpr int kSmallestSide = 5;
  options.legend = *Legend::parse("floor=0,wall=1");
  const Result<Pack> pack = read_pack(text, options);
  if (!pack) return std::nullopt;
  const auto room = std::ranges::find_if(pack->levels, [](const Level& level) {
    const Grid& grid = level.grid;
    return std::min(grid.height(), grid.width()) >= kSmallestSide && level.source.strays.empty() &&
           grid.count(kWall) < std::ssize(grid.cells()) &&
           std::ranges::all_of(edge_of(grid), [&](Cell cell) { return grid[cell] == kWall; });
  });
  return room == pack->levels.end() ? std::nullopt : std::optional(room->source.corner);
}

}  // namespace

bool looks_binary(std::string_view start) {
  constexpr std::size_t kSampleBytes = 4096;
  constexpr int kBytesPerControl = 20;
  start = start.substr(0, kSampleBytes);
  if (is_gzip(start) || start.starts_with("\xFF\xFE")) return false;
  const auto controls = std::ranges::count_if(
      start, [](char c) { return c != 0 && is_ascii(c) && c < ' ' && !is_white(c); });
  return controls * kBytesPerControl > std::ssize(start) ||
         start.find(std::string_view("\0\0\0\0", 4)) != std::string_view::npos;
}

bool is_prose(std::string_view text) {
  constexpr std::size_t kFewestLetters = 12;
  constexpr int kLettersPerDigit = 20;
  constexpr int kLongestWord = 30;
  std::bitset<'z' - 'a' + 1> seen;
  std::ptrdiff_t letters = 0;
  for (const char c : text) {
    if (!is_letter(c)) continue;
    seen.set(lower_case(c) - 'a');
    ++letters;
  }
  return seen.count() >= kFewestLetters && letters * 2 > std::ssize(text) &&
         std::ranges::count_if(text, is_white) * kLongestWord > letters &&
         std::ranges::count_if(text, is_digit) * kLettersPerDigit < letters;
}

bool is_rich_in_digits(std::string_view text) {
  return std::ranges::count_if(text, is_digit) > std::ranges::count_if(text, is_letter);
}

bool has_encoded_data(std::string_view text) {
  constexpr int kShortestWord = 24;
  constexpr int kFewestWords = 3;
  constexpr std::size_t kFewestCharacters = 14;                    // more than moves or rows have
  if (text.find("data:") != std::string_view::npos) return false;  // pictures and sounds
  const auto sort_of = [](char c) {
    return is_letter(c) ? 1 + (lower_case(c) == c) : 4 * is_digit(c);
  };
  int words = 0;
  for (auto end = text.begin(); end != text.end() && words < kFewestWords;) {
    const auto begin = std::find_if_not(end, text.end(), separates_cells);
    end = std::find_if(begin, text.end(), separates_cells);
    if (end - begin < kShortestWord) continue;
    std::ptrdiff_t turns = 0;
    for (auto at = begin + 1; at != end; ++at) turns += sort_of(*at) + sort_of(at[-1]) == 3;
    words += turns * 4 > end - begin && std::any_of(begin, end, is_digit) &&
             std::set(begin, end).size() >= kFewestCharacters;
  }
  return words == kFewestWords;
}

Flags LevelSniffer::kind_named(std::string_view word) {
  constexpr std::size_t kLongestName = 40;
  if (word.size() < 3 || word.size() > kLongestName) return 0;
  const auto [entry, is_new] = kinds_.try_emplace(std::hash<std::string_view>()(word));
  if (is_new) entry->second = meaning_of_name(word).value_or(0);
  return entry->second;
}

bool LevelSniffer::may_hold_levels(std::string_view text, bool is_code) {
  constexpr Flags kAllPieces = kPlayer | kBox | kGoal;
  constexpr std::size_t kWordsBesideNumber = 8;
  // Where each cell is an element, the tags hide the runs.
  if (text.starts_with("<?xml") && may_hold_levels(without_tags(text), false)) return true;
  if (has_typed_things(text)) return true;
  RunWatcher characters;
  RunWatcher words;
  // Pieces with coordinates: a name for each kind, near a number.
  Flags named = 0;
  std::array<std::string_view, kWordsBesideNumber> unasked{};
  std::size_t since_number = kWordsBesideNumber;
  const auto ask = [&](std::string_view word) {
    for (auto end = word.begin(); end != word.end();) {
      const auto begin = std::find_if(end, word.end(), is_letter);
      end = std::find_if_not(begin, word.end(), is_letter);
      named |= kind_named({begin, end});
    }
  };
  int run_lengths = 0;  // as in 5#
  bool starts_line = true;
  for (std::size_t at = 0; at < text.size();) {
    if (separates_cells(text[at])) {
      starts_line = text[at] == '\n' || (starts_line && is_white(text[at]));
      ++at;
      continue;
    }
    if (const std::size_t comment = is_code && starts_line ? size_of_comment(text.substr(at)) : 0) {
      at += comment;
      continue;
    }
    starts_line = false;
    const std::size_t begin = at;
    while (at < text.size() && !separates_cells(text[at])) ++at;
    const std::string_view word = text.substr(begin, at - begin);
    const bool has_cells = !is_fraction_or_hex(word);
    bool has_digit = false;
    std::size_t hash = 0;
    std::size_t character = 0;
    for (std::size_t index = 0; index < word.size(); ++index) {
      const auto byte = static_cast<unsigned char>(word[index]);
      hash = hash * 131 + byte;
      character = character << 8 | byte;
      run_lengths += byte == '#' && index > 0 && is_digit(word[index - 1]);
      has_digit |= is_digit(word[index]);
      if (index + 1 < word.size() && (word[index + 1] & 0xC0) == 0x80) continue;
      if (has_cells && characters.add(character)) return true;
      character = 0;
    }
    if (words.add(hash) || run_lengths > 1) return true;
    since_number = has_digit ? 0 : since_number + 1;
    if (since_number >= kWordsBesideNumber) {
      unasked[since_number % unasked.size()] = word;
      continue;
    }
    ask(word);
    for (std::string_view& earlier : unasked) ask(std::exchange(earlier, {}));
    if ((named & kAllPieces) == kAllPieces) return true;
  }
  return false;
}

bool is_scene(std::string_view text, const ReadOptions& options) {
  return std::ranges::any_of(all_formats(), [&](const Format* format) {
    return (!format->holds.many_levels || format == &kUnityFormat) &&
           format->recognise != nullptr && format->recognise(text, options) == Recognition::Certain;
  });
}

bool holds_a_level(const Pack& pack) {
  return std::ranges::any_of(pack.levels, [](const Level& level) {
    const Grid& grid = level.grid;
    const bool is_mostly_known = level.source.strays.size() * 4 <= grid.cells().size();
    const bool has_aim = (grid.count(kBox) > 0 && grid.count(kGoal) > 0) || grid.count(kExit) > 0;
    return grid.count(kPlayer) == 1 && has_aim && is_mostly_known;
  });
}

LevelEvidence evidence_of(const FirstReading& reading) {
  if (reading.file && is_source_code(reading.path) && has_only_comments(*reading.file->pack))
    return {};
  if (reading.file && holds_a_level(*reading.file->pack)) return {LevelSign::Level};
  ReadOptions options = reading.options;
  options.legend = {};
  options.keeps_values = true;
  const std::string& text = reading.file ? reading.file->pack->text : reading.refused_text.text;
  const bool is_empty_scene = reading.file && reading.file->is_empty() &&
                              !holds_unread_board(*reading.file->pack) && is_scene(text, options);
  if (is_empty_scene) return {};
  const bool is_other_xml = reading.file && reading.file->is_empty() && text.starts_with("<?xml");
  const Result<Pack> values = read_pack(is_other_xml ? without_tags(text) : text, options);
  LevelEvidence best;
  for (const Pack* pack :
       {values ? &*values : nullptr, reading.file ? reading.file->pack.get() : nullptr}) {
    if (pack == nullptr) continue;
    const bool is_read_as_text = format_of(*pack).read == kXsbFormat.read;
    const bool may_be_comment = is_read_as_text && is_source_code(reading.path);
    for (const Level& level : pack->levels) {
      LevelSign sign = ValueGrid(level).sign();
      if (may_be_comment || (is_read_as_text && sign == LevelSign::Grid))
        sign = std::min(sign, LevelSign::Lines);
      if (sign > best.sign) best = {sign, level.source.corner, pack->levels.size()};
      if (best.sign == LevelSign::Walled) return best;
    }
  }
  if (best.sign != LevelSign::None || reading.file) return best;
  // A scene that cannot be read may be anything.
  if (is_scene(text, options)) return {LevelSign::Grid, reading.file.error().place};
  const std::optional<Place> room = place_of_bare_room(text, reading.options);
  return room ? LevelEvidence{LevelSign::Grid, *room} : best;
}

}  // namespace sokoscope
