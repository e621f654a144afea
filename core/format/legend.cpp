#include "core/format/legend.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view kOutsideKind = "outside";

Result<Legend::Entry> parse_legend_entry(std::string_view entry, Labels& labels) {
  const std::size_t equals = entry.find('=');
  if (equals == std::string_view::npos) {
    return Error{fmt::format("the legend's entry \"{}\" is not KIND=VALUE, as in {}", entry,
                             kExampleLegend)};
  }
  std::string name = lower_case(trimmed(entry.substr(0, equals)));
  const bool is_guess = name.ends_with('?');
  if (is_guess) name.pop_back();
  const bool is_outside = name == kOutsideKind;
  const Result<Flags> kind = parse_kinds(is_outside ? "floor" : name, labels);
  if (!kind) return kind.error();
  const std::string_view written = entry.substr(equals + 1);
  if (written.empty()) return Error{fmt::format("the legend gives no value for {}", name)};
  const std::string_view value = trimmed(written);
  if (value.size() > 1 && holds(value, '=')) {
    return Error{fmt::format("the legend's entry \"{}\" lacks a comma", entry)};
  }
  return Legend::Entry{value.empty() ? " " : std::string(value), *kind, is_outside,
                       is_guess ? Legend::Source::Guess : Legend::Source::User};
}

/// A symbol for `cell` that `is_free` takes.
template <typename IsFree>
std::string free_symbol(Flags cell, const Labels& labels, IsFree is_free) {
  std::string wanted;
  for (const Flags kind : {kBox, kGoal}) {
    const std::string_view label = labels.name_of(label_of(cell, kind));
    if ((cell & ~kAllLabels) != kind || label.empty() || !is_letter(label[0])) continue;
    wanted += kind == kBox ? label[0] : static_cast<char>(label[0] - 'a' + 'A');
  }
  if (!(cell & (kBox | kPlayer | kGoal))) wanted += symbol_of(cell);
  // No digit, which is a run length, and no letter of a move, which could make a row a solution.
  if (cell & (kBox | kPlayer)) wanted += "%&";
  wanted += "acefghijkmnqstvwxyzACFGHIJKMNQSTVWXYZ";
  for (const char symbol : wanted) {
    if (flags_of(symbol) == kUnknown && is_free(std::string(1, symbol))) return {symbol};
  }
  constexpr char32_t kFirstIdeograph = 0x4E00;  // thousands follow, of three bytes each
  for (char32_t code = kFirstIdeograph;; ++code) {
    const std::string symbol{static_cast<char>(0xE0 | code >> 12),
                             static_cast<char>(0x80 | (code >> 6 & 0x3F)),
                             static_cast<char>(0x80 | (code & 0x3F))};
    if (is_free(symbol)) return symbol;
  }
}

}  // namespace

Result<Legend> Legend::parse(std::string_view text) {
  Legend legend;
  for (const std::string_view part : split(text, ',')) {
    if (trimmed(part).empty()) continue;
    Result<Entry> entry = parse_legend_entry(part, legend.labels_);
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
    text +=
        fmt::format("{}{}{}={}", text.empty() ? "" : ",",
                    entry.is_outside ? std::string(kOutsideKind) : kinds_text(entry.flags, labels_),
                    entry.is_guess() ? "?" : "", entry.value);
  }
  return text;
}

Legend Legend::confirmed() const {
  Legend legend = *this;
  for (Entry& entry : legend.entries_) entry = {entry.value, entry.flags, entry.is_outside};
  return legend;
}

Result<Legend> Legend::before(const Legend& other) const {
  Legend both = *this;
  for (Entry entry : other.entries_) {
    if (std::ranges::count(entries_, entry.value, &Entry::value) > 0) continue;
    const std::optional<Flags> flags = both.labels_.adopt(entry.flags, other.labels_);
    if (!flags) return Error{"the legends together have too many labels"};
    entry.flags = *flags;
    both.entries_.push_back(std::move(entry));
  }
  return both;
}

std::vector<std::string> Legend::rows_of(const Grid& grid) const {
  Labels labels = labels_;
  std::vector<std::string> rows(grid.height());
  for (int index = 0; index < std::ssize(grid.cells()); ++index) {
    const Flags cell = grid.cells()[index];
    rows[index / grid.width()] += value_of(labels.adopt(cell, grid.labels).value_or(kUnknown));
  }
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  return rows;
}

Legend usual_legend(const Grid& grid, const Legend& legend) {
  std::vector<Legend::Entry> entries = legend.entries();
  Labels labels = legend.labels();
  // In ascending order, so that a bare kind comes before those that join it, and gets its symbol.
  std::set<Flags> cells;
  for (const Flags cell : grid.cells()) {
    if (cell & kBeyondClassic) cells.insert(labels.adopt(cell, grid.labels).value_or(kUnknown));
  }
  for (const Flags cell : cells) {
    if ((cell & kUnknown) || std::ranges::count(entries, cell, &Legend::Entry::flags) > 0) continue;
    entries.push_back({free_symbol(cell, labels,
                                   [&](const std::string& symbol) {
                                     return std::ranges::count(entries, symbol,
                                                               &Legend::Entry::value) == 0;
                                   }),
                       cell});
  }
  return Legend(std::move(entries), std::move(labels));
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
