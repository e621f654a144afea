#include "core/model/kinds.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/model/own_symbol.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::size_t kLongestLabel = 40;

Error unknown_kind(std::string_view name) {
  std::string names = "floor";
  for (const KindRow& kind : kKindTable) names.append(", ").append(kind.name);
  return {fmt::format(
      "the legend names \"{}\", but the kinds of cell are {}, player-on-goal, box-on-goal, outside",
      name, names)};
}

/// One part of "box:red+ice".
Result<Flags> parse_one_kind(std::string_view text, Labels& labels) {
  const std::size_t colon = text.find(':');
  const std::string name = replaced(trimmed(text.substr(0, colon)), "_", "-");
  const auto* kind = std::ranges::find(kKindTable, name, &KindRow::name);
  Flags flags = kind != kKindTable.end() ? kind->flag : kFloor;
  if (name == "player-on-goal") flags = kPlayer | kGoal;
  if (name == "box-on-goal") flags = kBox | kGoal;
  if (flags == kFloor && name != "floor") return unknown_kind(name);
  if (colon == std::string_view::npos) return flags;

  if (!(flags & kLabelledKinds)) {
    return Error{fmt::format("{} takes no label: only box, goal, plate and door do", name)};
  }
  const std::string_view label_name = trimmed(text.substr(colon + 1));
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || !is_ascii(c) || holds("#_-", c);
  };
  if (label_name.empty() || label_name.size() > kLongestLabel ||
      !std::ranges::all_of(label_name, is_plain)) {
    return Error{fmt::format("the label in \"{}\" must be one short word, as in box:red", text)};
  }
  const std::optional<Label> label = labels.add(label_name);
  if (!label) {
    return Error{fmt::format("there are more than {} labels besides the colours",
                             kLastLabel - Labels::kColours.size())};
  }
  for (const Flags each : {kBox, kGoal, kPlate, kDoor}) {
    if (flags & each) flags |= labelled(each, *label);
  }
  return flags;
}

std::string_view label_name_of(Flags cell, Flags kind, const Labels& labels) {
  return kind & kLabelledKinds ? labels.name_of(label_of(cell, kind)) : "";
}

}  // namespace

std::optional<Label> Labels::add(std::string_view name) {
  const std::string word = equals_any_case(name, "gray") ? "grey" : lower_case(name);
  const std::size_t count = kColours.size() + others_.size();
  for (std::size_t index = 0; index <= count; ++index) {
    const auto label = static_cast<Label>(index);
    if (name_of(label) == word) return label;
  }
  if (count == kLastLabel) return std::nullopt;
  others_.push_back(word);
  return static_cast<Label>(count + 1);
}

std::string_view Labels::name_of(Label label) const {
  if (label == 0 || label > kColours.size() + others_.size()) return {};
  if (label <= kColours.size()) return kColours[label - 1];
  return others_[label - kColours.size() - 1];
}

std::optional<Flags> Labels::adopt(Flags cell, const Labels& from) {
  Flags adopted = cell & ~kAllLabels;
  for (const Flags kind : {kBox, kGoal, kPlate, kDoor}) {
    if (!(cell & kind) || label_of(cell, kind) == 0) continue;
    const std::optional<Label> label = add(from.name_of(label_of(cell, kind)));
    if (!label) return std::nullopt;
    adopted |= labelled(kind, *label);
  }
  return adopted;
}

Result<Flags> parse_kinds(std::string_view text, Labels& labels) {
  const std::string small = lower_case(text);
  Flags cell = kFloor;
  for (const std::string_view part : split(small, '+')) {
    const Result<Flags> kind = parse_one_kind(part, labels);
    if (!kind) return kind.error();
    if (cell & *kind & ~kAllLabels) return Error{fmt::format("\"{}\" has a kind twice", text)};
    const bool has_two_switch_labels = (cell & (kPlate | kDoor)) && (*kind & (kPlate | kDoor)) &&
                                       label_of(cell, kDoor) != label_of(*kind, kDoor);
    if (has_two_switch_labels) {
      return Error{fmt::format("in \"{}\", a plate and a door on one cell need one label", text)};
    }
    cell |= *kind;
  }
  if (((cell & kWall) && cell != kWall) || ((cell & kPlayer) && (cell & kBox))) {
    return Error{fmt::format("the kinds in \"{}\" cannot share a cell", text)};
  }
  return cell;
}

std::string kinds_text(Flags cell, const Labels& labels) {
  if (cell == (kPlayer | kGoal)) return "player-on-goal";
  if (cell == (kBox | kGoal)) return "box-on-goal";
  std::string text;
  for (const KindRow& kind : kKindTable) {
    if (!(cell & kind.flag)) continue;
    text.append(text.empty() ? "" : "+").append(kind.name);
    const std::string_view label = label_name_of(cell, kind.flag, labels);
    if (!label.empty()) text.append(":").append(label);
  }
  return text.empty() ? "floor" : text;
}

std::string describe(Flags cell, const Labels& labels) {
  if (is_own_symbol(cell)) return "the game's '" + own_symbol_of(cell) + "'";
  if (cell & kUnknown) return "unknown symbol";
  if (cell & kWall) return "wall";
  std::string text;
  for (const KindRow& kind : kKindTable) {
    if (!(cell & kind.flag)) continue;
    if (!text.empty()) text += " on ";
    const std::string_view label = label_name_of(cell, kind.flag, labels);
    if (label.empty()) {
      text += kind.name;
    } else if (label_of(cell, kind.flag) <= Labels::kColours.size()) {
      text += fmt::format("{} {}", label, kind.name);
    } else {
      text += fmt::format("{} \"{}\"", kind.name, label);
    }
  }
  return text.empty() ? "floor" : text;
}

char symbol_of(Flags flags) {
  if (flags & kUnknown) return '?';
  if (flags & kWall) return '#';
  const bool on_goal = flags & kGoal;
  if (flags & kPlayer) return on_goal ? '+' : '@';
  if (flags & kBox) return on_goal ? '*' : '$';
  if (on_goal) return '.';
  if (!(flags & kBeyondClassic)) return ' ';
  for (const KindRow& kind : kKindTable) {
    if (flags & kind.flag) return kind.symbol;
  }
  return ' ';
}

Flags flags_of(char symbol) {
  switch (symbol) {
    case '#': return kWall;
    case '@':
    case 'p': return kPlayer;
    case '+':
    case 'P': return kPlayer | kGoal;
    case '$':
    case 'b': return kBox;
    case '*':
    case 'B': return kBox | kGoal;
    case '.': return kGoal;
    case ' ':
    case '-':
    case '_': return kFloor;
    default: return kUnknown;
  }
}

}  // namespace sokoscope
