#include "core/format/layers/single_level.h"

#include <fmt/core.h>

#include "core/format/layers/composition.h"
#include "core/format/unread.h"

namespace sokoscope {

Result<Pack> pack_of_one_level(SingleLevel found, const ReadOptions& options, PlaceIndex& places) {
  Composition composition = found.over_limit.empty()
                                ? compose(found.level, options)
                                : Composition{.over_limit = std::string(found.over_limit)};
  Pack pack;
  if (composition.grid.empty() && composition.over_limit.empty()) {
    pack.why_empty = found.absences.empty()
                         ? Error{fmt::format("this {} holds no tiles", found.noun), {1, 1}}
                         : found.absences[0];
    return pack;
  }
  pack.levels.push_back(level_of(std::move(composition), found.level, places));
  const Span whole{0, places.text().size()};
  pack.spans.push_back({whole, whole});
  const std::string subject = fmt::format("the tiles of this {}", found.noun);
  if (std::optional<Error> refusal = lack_of_legend(pack, options, subject)) {
    if (!found.absences.empty()) refusal->message += ", and " + found.absences[0].message;
    return *refusal;
  }
  pack.doubts = std::move(found.doubts);
  for (const Error& absence : found.absences) {
    report_unread(pack.doubts, absence.place, absence.message + ", so what it says was not read");
  }
  return pack;
}

}  // namespace sokoscope
