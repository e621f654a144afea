#include "core/format/pack.h"

#include <algorithm>
#include <utility>

#include "core/format/formats.h"
#include "core/format/reading/guesses.h"
#include "core/format/reading/stated_rules.h"
#include "core/format/reading/why_empty.h"
#include "core/format/text/game_lines.h"
#include "core/model/limits.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The formats that think a text may be theirs, by how sure they are.
struct FormatClaims {
  std::vector<const Format*> possible;
  std::vector<const Format*> fallbacks;
};

/// The entries that cannot change what a text in the usual symbols means.
Legend added_kinds_of(const Legend& legend) {
  std::vector<Legend::Entry> entries = legend.entries();
  std::erase_if(entries, [](const Legend::Entry& entry) {
    return !(entry.flags & kBeyondClassic) || is_digit(entry.value[0]) ||
           !only_adds_kinds(Legend({entry}));
  });
  return entries.empty() ? Legend() : Legend(std::move(entries), legend.labels());
}

Result<Pack> read_as(const Format& format, std::string_view text, ReadOptions options) {
  if (!format.reads_with_legend)
    options.project_legend = added_kinds_of(std::exchange(options.legend, {}));
  Result<Pack> pack = format.read(text, options);
  if (!pack) return pack;
  const Format* by_name = format_of_file(options.file_name);
  pack->format = by_name != nullptr && by_name->read == format.read ? by_name : &format;
  pack->legend = options.legend;
  // An edit must not change the order of pairs that a reader has found out.
  if (options.pairs == PairOrder::Either) options.pairs = pack->options.pairs;
  pack->options = std::move(options);
  return pack;
}

/// How many levels have a player and no stray, and how many have a player.
std::pair<int, int> merit_of(const Result<Pack>& pack) {
  std::pair<int, int> merit;
  if (!pack) return merit;
  for (const Level& level : pack->levels) {
    if (level.grid.count(kPlayer) == 0) continue;
    merit.first += level.source.strays.empty();
    ++merit.second;
  }
  return merit;
}

/// The reader found that the text is not of its format after all.
bool is_declined(const Result<Pack>& pack) {
  return pack && pack->levels.empty() && pack->moves.text.empty() &&
         pack->why_empty.message.empty();
}

/// One text can read as several formats: source code may hold a banner of `#`, or a level in a
/// comment. An error counts as a reading with no player.
bool reads_better(const Result<Pack>& later, const Result<Pack>& earlier) {
  if (!is_declined(earlier)) return !is_declined(later) && merit_of(later) >= merit_of(earlier);
  return !is_declined(later) || !later->unread.empty();
}

Result<Pack> read_as_best(const std::vector<const Format*>& formats, std::string_view text,
                          const ReadOptions& options) {
  std::optional<Result<Pack>> best;
  for (const Format* format : formats) {
    Result<Pack> pack = read_as(*format, text, options);
    if (!best || reads_better(pack, *best)) best = std::move(pack);
  }
  return std::move(best).value_or(Pack{});
}

Result<Pack> read_any_format(std::string_view text, const ReadOptions& options) {
  if (std::optional<Error> why = why_only_data(text)) {
    Pack data;
    data.why_empty = std::move(*why);
    return data;
  }
  FormatClaims claims;
  for (const Format* format : all_formats()) {
    if (format->recognise == nullptr) continue;
    switch (format->recognise(text, options)) {
      case Recognition::No: break;
      case Recognition::Fallback: claims.fallbacks.push_back(format); break;
      case Recognition::Possible: claims.possible.push_back(format); break;
      case Recognition::Certain:
        if (Result<Pack> own = read_as(*format, text, options); !is_declined(own)) return own;
    }
  }
  Result<Pack> pack = read_as_best(claims.possible, text, options);
  if (is_declined(pack) && !options.legend.empty()) {
    // One legend may serve a folder in which only some files need it.
    ReadOptions usual = options;
    usual.legend = usual.project_legend = {};
    pack = read_as_best(claims.possible, text, usual);
  }
  if (!is_declined(pack) || options.keeps_values) return pack;

  for (const Format* format : claims.fallbacks) {
    if (Result<Pack> other = read_as(*format, text, options); !is_declined(other)) return other;
  }
  pack->why_empty = why_empty(text, *pack, options.legend);
  if (pack->why_empty.kind == ErrorKind::NeedsLegend) return pack->why_empty;
  return pack;
}

}  // namespace

Result<Pack> read_pack(std::string text, const ReadOptions& options) {
  if (text.size() > 3 * kMaxFileBytes) {  // as UTF-8, which can take three bytes for one
    return Error{.message = "the text is past the limit of 256 MiB", .kind = ErrorKind::OverLimit};
  }
  const Result<Ruleset> project_rules = Ruleset().with(options.project_rules);
  const Result<Ruleset> rules = project_rules ? Ruleset().with(options.rules) : project_rules;
  if (!rules) return rules.error();
  ReadOptions with_legend = options;
  if (options.legend.empty()) with_legend.legend = options.project_legend;
  Result<Pack> pack = read_any_format(text, with_legend);
  if (!pack) return pack;
  pack->text = std::move(text);
  for (int index = 0; index < std::ssize(pack->levels); ++index) {
    Level& level = pack->levels[index];
    level.source.index = index;
    level.source.project_rules = *project_rules;
    level.grid.rules = rules_under(options, level.source.rules);
    if (level.grid.labels == Labels{}) level.grid.labels = pack->legend.labels();
  }
  doubt_guessed_values(*pack);
  return pack;
}

Result<Pack> read_again(const Pack& pack, std::string text) {
  ReadOptions options = pack.options;
  options.legend = pack.legend;
  return read_pack(std::move(text), options);
}

}  // namespace sokoscope
