#include "core/format/layers/single_level.h"

#include <fmt/core.h>

#include "core/format/layers/composition.h"
#include "core/format/layers/unmodelled.h"

namespace sokoscope {

Result<Pack> pack_of_one_level(SingleLevel found, const ReadOptions& options, PlaceIndex& places) {
  Composition composition = found.over_limit.empty()
                                ? compose(found.level, options)
                                : Composition{.over_limit = std::string(found.over_limit)};
  Pack pack;
  if (composition.grid.empty() && composition.over_limit.empty()) {
    if (!found.absences.empty()) return found.absences[0];
    pack.why_empty = {fmt::format("this {} holds no tiles", found.noun), {1, 1}};
    return pack;
  }
  std::vector<Doubt> doubts = std::move(found.doubts);
  for (const Error& absence : found.absences) {
    doubts.push_back(
        {Doubt::Kind::Guess, absence.message + ", so what it says was not read", absence.place});
  }
  if (!composition.grid.empty()) {
    std::ranges::move(doubts_about_things(found.level, composition, options.legend, places),
                      std::back_inserter(doubts));
  }
  Level& level = pack.levels.emplace_back(level_of(std::move(composition), found.level, places));
  std::ranges::move(doubts, std::back_inserter(level.source.doubts));
  const Span whole{0, places.text().size()};
  pack.spans.push_back({whole, whole});
  const std::string subject = fmt::format("the tiles of this {}", found.noun);
  if (std::optional<Error> refusal = lack_of_legend(pack, options, subject)) {
    if (!found.absences.empty()) refusal->message += ", and " + found.absences[0].message;
    return *refusal;
  }
  return pack;
}

}  // namespace sokoscope
