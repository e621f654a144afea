#include "core/format/moves/moves.h"
#include "core/lint/inspection.h"
#include "core/lint/rules/rules.h"

namespace sokoscope {
namespace {

void check_over_limit(Inspection& inspection) {
  const std::string& limit = inspection.level().source.over_limit;
  if (!limit.empty()) return inspection.report(limit);
  for (int index = 0; index < std::ssize(inspection.lists()); ++index) {
    const MoveList& list = *inspection.lists()[index];
    const Result<int> count = count_moves(list.text, list.place);
    if (count || count.error().kind != ErrorKind::OverLimit) continue;
    inspection.report(
        Finding{.message = count.error().message, .place = count.error().place, .list = index});
  }
}

}  // namespace

const Rule kOverLimitRule{
    .name = "over-limit",
    .severity = Severity::Error,
    .stage = Stage::Reading,
    .summary = "A board or a move list is past a limit.",
    .explanation =
        "A board may be 1,000 cells wide and tall, and a list may expand to 10,000,000 moves with "
        "groups nested 64 deep. What is larger is refused before it is expanded. The other levels "
        "of the pack are still judged.",
    .example = "2000#|#@$.1995-#|2000#\n",
    .check = check_over_limit,
};

}  // namespace sokoscope
