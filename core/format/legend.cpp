#include "core/format/legend.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kOutsideKind = "outside";

Result<Legend::Entry> parse_legend_entry(std::string_view entry) {
  const std::size_t equals = entry.find('=');
  if (equals == std::string_view::npos) {
    return Error{fmt::format("the legend's entry \"{}\" is not KIND=VALUE, as in {}", entry,
                             kExampleLegend)};
  }
  std::string name = replaced(lower_case(trimmed(entry.substr(0, equals))), "_", "-");
  const bool is_guess = name.ends_with('?');
  if (is_guess) name.pop_back();
  const bool is_outside = name == kOutsideKind;
  const auto kind = std::ranges::find(kCellKinds, is_outside ? "floor" : name, &CellKind::name);
  if (kind == kCellKinds.end()) {
    std::string names;
    for (const CellKind& each : kCellKinds) names.append(each.name) += ", ";
    names += kOutsideKind;
    return Error{fmt::format("the legend names \"{}\", but the kinds of cell are {}", name, names)};
  }
  const std::string_view written = entry.substr(equals + 1);
  if (written.empty()) return Error{fmt::format("the legend gives no value for {}", name)};
  const std::string_view value = trimmed(written);
  if (value.size() > 1 && holds(value, '=')) {
    return Error{fmt::format("the legend's entry \"{}\" lacks a comma", entry)};
  }
  return Legend::Entry{value.empty() ? " " : std::string(value), kind->flags, is_outside,
                       is_guess ? Legend::Source::Guess : Legend::Source::User};
}

}  // namespace

Result<Legend> Legend::parse(std::string_view text) {
  Legend legend;
  for (const std::string_view part : split(text, ',')) {
    if (trimmed(part).empty()) continue;
    Result<Entry> entry = parse_legend_entry(part);
    if (!entry) return entry.error();
    if (std::ranges::count(legend.entries_, entry->value, &Entry::value) > 0) {
      return Error{fmt::format("the legend gives the value \"{}\" twice", entry->value)};
    }
    legend.entries_.push_back(std::move(*entry));
  }
  return legend;
}

std::string Legend::text() const {
  std::string text;
  for (const Entry& entry : entries_) {
    const auto kind = std::ranges::find(kCellKinds, entry.flags, &CellKind::flags);
    text += fmt::format("{}{}{}={}", text.empty() ? "" : ",",
                        entry.is_outside ? kOutsideKind : kind->name, entry.is_guess() ? "?" : "",
                        entry.value);
  }
  return text;
}

Legend Legend::confirmed() const {
  Legend legend = *this;
  for (Entry& entry : legend.entries_) entry = {entry.value, entry.flags, entry.is_outside};
  return legend;
}

Flags Legend::meaning_of(std::string_view value) const {
  const auto entry = std::ranges::find(entries_, value, &Entry::value);
  if (entry != entries_.end()) return entry->flags;
  return value.size() == 1 ? flags_of(value[0]) : kUnknown;
}

std::string Legend::value_of(Flags flags) const {
  const auto entry = std::ranges::find_if(
      entries_, [&](const Entry& each) { return each.flags == flags && !each.is_outside; });
  return entry != entries_.end() ? entry->value : std::string(1, symbol_of(flags));
}

std::string Legend::value_of_outside() const {
  const auto entry = std::ranges::find_if(entries_, &Entry::is_outside);
  return entry != entries_.end() ? entry->value : value_of(kFloor);
}

bool Legend::names_outside() const { return std::ranges::any_of(entries_, &Entry::is_outside); }

std::string_view name_of(Legend::Source source) {
  constexpr std::array<std::string_view, 8> kNames{
      "user", "name", "code", "usual-symbol", "sum", "sound-levels", "outside-walls", "guess"};
  return kNames[static_cast<int>(source)];
}

}  // namespace sokoscope
