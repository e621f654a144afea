#include "core/format/unity/fields.h"

#include <fmt/core.h>

#include <array>

#include "core/format/array/arrays.h"
#include "core/format/literal/level_keys.h"
#include "core/format/literal/literal.h"
#include "core/format/moves/spelling.h"
#include "core/format/pieces/pieces.h"
#include "core/format/reading/words.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

bool is_reference(const UnityValue& value) { return !value["fileID"].text.empty(); }

bool has_only_references(const UnityValue& value) {
  return is_reference(value) ||
         (!value.items.empty() && std::ranges::all_of(value.items, has_only_references));
}

/// Most scripts and assets are about something else, and some are very large.
bool may_hold_board(const UnityValue& value) {
  constexpr std::size_t kShortestBoard = 9;
  constexpr std::array<std::string_view, 16> kWords{
      "map",   "maps",  "grid", "board",  "level", "levels", "stage", "stages",
      "cells", "tiles", "rows", "layout", "data",  "lines",  "maze",  "rooms"};
  if (has_only_references(value)) return false;
  if (std::ranges::any_of(value.items, may_hold_board)) return true;
  if (value.items.empty() && value.text.size() < kShortestBoard) return false;
  const std::string name = name_of_field(value.key);
  return meaning_of_name(name).value_or(kFloor) != kFloor ||
         std::ranges::any_of(parts_of_name(name), [&](const std::string& part) {
           return std::ranges::count(kWords, part) > 0;
         });
}

/// JSON with each value on a line of its own, so that a line tells where the value is from.
class FieldsAsJson {
 public:
  FieldsAsJson(const UnityComponent& script, std::uint32_t offset)
      : is_own_(script.is_own), offset_(offset) {
    add_value(*script.fields);
  }

  const std::string& text() const { return text_; }

  /// Says whether the columns of that line are those of the file too.
  bool move_to_file(Place& place, PlaceIndex& places) const {
    if (place.line < 1 || place.line > std::ssize(sources_)) return false;
    const Source& source = sources_[place.line - 1];
    const int column = place.column;
    place = places.at(source.offset);
    const std::string_view rest = places.text().substr(source.offset);
    const std::size_t quotes = rest.starts_with('\'') || rest.starts_with('"') ? 1 : 0;
    const bool is_verbatim =
        !source.string.empty() && rest.substr(quotes).starts_with(source.string);
    if (is_verbatim) place.column += std::max(column - 2, 0) + quotes;
    return is_verbatim;
  }

 private:
  struct Source {
    std::uint32_t offset = 0;
    std::string_view string{};
  };

  void add_line(std::string_view line, const UnityValue& from, std::string_view string = {}) {
    text_.append(line) += '\n';
    sources_.push_back(is_own_ ? Source{from.offset, string} : Source{offset_});
  }

  static std::string json_string(std::string_view text) {
    std::string json = "\"";
    for (const char c : text) {
      if (c == '\n') {
        json += "\\n";
      } else if (static_cast<unsigned char>(c) >= ' ') {
        json.append(c == '"' || c == '\\' ? "\\" : "") += c;
      } else if (c != '\r') {
        json += fmt::format("\\u{:04x}", static_cast<int>(c));
      }
    }
    return json + '"';
  }

  void add_scalar(const UnityValue& value) {
    constexpr std::size_t kLongestInt = 9;
    if (value.kind == UnityValue::Kind::Number) return add_line(value.text, value);
    if (!value.key.empty()) {
      UnityValue numbers = value;
      unpack_numbers(numbers);
      if (!numbers.is_scalar()) return add_list(numbers);
    }
    // In a list, whole numbers would be packed, so digits there are a row.
    const bool may_be_row = !holds(value.text, '.') && value.text.size() > 2 &&
                            (value.key.empty() || value.text.size() > kLongestInt);
    const std::optional<double> number = number_in(value.text);
    if (number && value.kind == UnityValue::Kind::Plain && !may_be_row) {
      return add_line(fmt::format("{}", *number), value);
    }
    add_line(json_string(value.text), value, value.text);
  }

  void add_list(const UnityValue& list) {
    add_line("[", list);
    for (const UnityValue& item : list.items) {
      if (&item != list.items.data()) add_line(",", item);
      // Unity cannot store a list of lists, so games wrap each row in a class.
      const bool is_wrapper = item.kind == UnityValue::Kind::Map && item.items.size() == 1;
      add_value(is_wrapper ? item.items[0] : item);
    }
    add_line("]", list);
  }

  void add_value(const UnityValue& value) {
    if (value.is_scalar()) return add_scalar(value);
    if (value.kind == UnityValue::Kind::List) return add_list(value);
    add_line("{", value);
    std::string_view comma;
    const auto add_item = [&](std::string_view key, const UnityValue& item) {
      add_line(fmt::format("{}{}:", std::exchange(comma, ","), json_string(key)), item);
      add_value(item);
    };
    for (const UnityValue& item : value.items) {
      const std::string name = name_of_field(item.key);
      const std::string plain = plain_key(name);
      if (name.empty() || has_only_references(item)) continue;
      const bool is_of_board = plain.starts_with("size") || plain.starts_with("map") ||
                               plain.starts_with("grid") || plain.starts_with("board") ||
                               plain.starts_with("level");
      if (is_of_board && plain.ends_with("size") && item.items.size() == 2) {
        add_item("width", item.items[0]);
        add_item("height", item.items[1]);
      } else if (is_of_board && (plain.ends_with("sizex") || plain.ends_with("sizey"))) {
        add_item(plain.back() == 'x' ? "width" : "height", item);
      } else {
        add_item(name, item);
      }
    }
    add_line("}", value);
  }

  bool is_own_;
  std::uint32_t offset_;
  std::string text_;
  std::vector<Source> sources_;  ///< one a line
};

/// Each cell of a run stands on one line of the JSON, but not always on one of the file.
void move_level_to_file(Level& level, const FieldsAsJson& json, PlaceIndex& places) {
  json.move_to_file(level.source.corner, places);
  for (PlaceRun& run : level.source.runs) {
    if (!json.move_to_file(run.place, places)) run.step = 0;
  }
  if (level.source.runs.empty()) level.source.runs.push_back({{}, level.source.corner, 0});
  for (Doubt& doubt : level.source.doubts) json.move_to_file(doubt.place, places);
  for (MoveList& list : level.lists) {
    json.move_to_file(list.place, places);
    if (list.fault) list.fault->place = list.place;
  }
}

}  // namespace

std::string name_of_field(std::string_view key) {
  constexpr std::array<std::string_view, 13> kUnitysOwn{
      "m_ObjectHideFlags", "m_CorrespondingSourceObject", "m_PrefabInstance", "m_PrefabAsset",
      "m_PrefabInternal",  "m_PrefabParentObject",        "m_GameObject",     "m_Enabled",
      "m_EditorHideFlags", "m_EditorClassIdentifier",     "m_Script",         "m_Name",
      "serializedVersion"};
  if (std::ranges::count(kUnitysOwn, key) > 0) return {};
  if (key.starts_with('<')) key = key.substr(1, key.find('>') - 1);
  return std::string(key.starts_with("m_") ? key.substr(2) : key);
}

Result<Pack> read_unity_fields(const UnityComponent& script, std::uint32_t offset,
                               const ReadOptions& options, PlaceIndex& places) {
  if (!std::ranges::any_of(script.fields->items, may_hold_board)) return Pack();
  const FieldsAsJson json(script, offset);
  ReadOptions as_json = options;
  as_json.file_name = "fields.json";
  const bool has_pieces = kPiecesFormat.recognise(json.text(), as_json) != Recognition::No;
  Result<Pack> pack = (has_pieces ? kPiecesFormat : kSourceFormat).read(json.text(), as_json);
  if (!pack) {
    Error error = pack.error();
    json.move_to_file(error.place, places);
    return error;
  }
  for (Level& level : pack->levels) move_level_to_file(level, json, places);
  for (Error& unread : pack->unread) json.move_to_file(unread.place, places);
  const Span whole{0, places.text().size()};
  pack->spans.assign(pack->levels.size(), {whole, whole});
  if (pack->levels.size() == 1 && pack->levels[0].title.empty()) {
    pack->levels[0].title = on_one_line(script["m_Name"].text);
  }
  return pack;
}

}  // namespace sokoscope
