#include "core/format/saving/values.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/format/array/tokens.h"
#include "core/format/saving/checks.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

std::string two_values_text(Flags kind, std::string_view one, std::string_view other) {
  constexpr int kWidest = 30;
  return fmt::format(R"("{}" and "{}" are both read as {})", shortened(one, kWidest),
                     shortened(other, kWidest), describe(kind));
}

}  // namespace

Result<> ValueTally::check_none_is_exchanged() const {
  for (const auto& [key, counts] : counts_) {
    const auto [least, most] = std::ranges::minmax_element(
        counts, [](const auto& one, const auto& other) { return one.second < other.second; });
    if (least->second >= 0 || most->second <= 0) continue;
    return export_only(two_values_text(key.second, least->first, most->first) +
                       ", and this edit would turn the first into the second");
  }
  return {};
}

Result<> ValueTally::check_one_value_a_kind() const {
  for (const auto& [key, counts] : counts_) {
    if (counts.size() < 2) continue;
    return export_only(two_values_text(key.second, counts.begin()->first, counts.rbegin()->first) +
                       ", and moving or turning the board would mix them up");
  }
  return {};
}

bool reads_usual_symbol(std::string_view code, const Legend& legend, Flags kind) {
  if (kind != (kBox | kGoal) && kind != (kPlayer | kGoal)) return true;
  if (std::ranges::count(legend.entries(), kind, &Legend::Entry::flags) > 0) return true;
  SourceTokens tokens(code);
  for (SourceToken token = tokens.next(); token.kind != SourceToken::Kind::End;
       token = tokens.next()) {
    const std::string_view text = trimmed(token.value);
    if (token.kind != SourceToken::Kind::String || !holds(text, symbol_of(kind))) continue;
    const bool is_row_or_character = text.front() == text.back();  // a row has a wall at each end
    if (is_row_or_character) return true;
  }
  return false;
}

Error unknown_to_game(Flags kind) {
  return export_only(fmt::format(
      "a {0} would be written as \"{1}\", which this file does not use; if the game reads that "
      "symbol, or has another, name it in the legend, as in {2}={1}",
      describe(kind), symbol_of(kind),
      std::ranges::find(kCellKinds, kind, &CellKind::flags)->name));
}

Result<> check_game_reads_symbols(const Pack& pack, const std::vector<Level>& levels) {
  for (const Flags kind : {Flags{kBox | kGoal}, Flags{kPlayer | kGoal}}) {
    const auto has_kind = [&](const Level& level) { return level.grid.count(kind) > 0; };
    const auto user = std::ranges::find_if(levels, has_kind);
    if (user == levels.end() || std::ranges::any_of(pack.levels, has_kind) ||
        reads_usual_symbol(pack.text, pack.legend, kind)) {
      continue;
    }
    return level_not_saved(static_cast<int>(user - levels.begin()), unknown_to_game(kind));
  }
  return {};
}

}  // namespace sokoscope
