#include "tools/cli/reports/store_report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/text/display.h"
#include "tools/cli/reports/json.h"
#include "tools/cli/reports/outcome.h"

namespace sokoscope {
namespace {

std::string length_text(std::string_view lurd) {
  return fmt::format("{} and {}", counted(std::ssize(lurd), "move"),
                     counted(count_pushes(lurd), "push"));
}

std::string entry_text(const StoreReport::Entry& entry) {
  const BestSolutions& best = entry.best;
  if (best.empty()) return "nothing stored: " + entry.reason;
  const std::string by_moves = length_text(best.by_moves);
  const std::string by_pushes = length_text(best.by_pushes);
  if (entry.is_unsaved) {
    return fmt::format("not stored, as the file was not saved: {}{}", best.by_moves,
                       best.by_pushes == best.by_moves ? "" : ", or " + best.by_pushes);
  }
  return fmt::format("{}: {}{}", entry.is_changed ? "stored" : "unchanged", by_moves,
                     by_pushes == by_moves ? "" : ", or " + by_pushes);
}

Json solution_json(const std::string& lurd) {
  if (lurd.empty()) return {};
  return {{"solution", lurd}, {"moves", lurd.size()}, {"pushes", count_pushes(lurd)}};
}

}  // namespace

std::string store_text(const Outcome& outcome, const StoreReport& report) {
  std::string text;
  for (const StoreReport::Entry& entry : report.entries) {
    if (entry.best.empty() && entry.reason.empty()) continue;
    text += printable(fmt::format("{}: {}: {}", outcome.path_of(entry.level.file),
                                  outcome.name_of_level(entry.level), entry_text(entry))) +
            '\n';
  }
  const auto changed = std::ranges::count(report.entries, true, &StoreReport::Entry::is_changed);
  return text + fmt::format("Stored new solutions for {} of {}{}.\n", grouped(changed),
                            counted(std::ssize(report.entries), "level"),
                            report.interrupted ? ", and was interrupted" : "");
}

void add_store_json(const FileSet& files, const StoreReport& report, JsonObjectText& json) {
  json.begin_array("stored");
  for (const StoreReport::Entry& entry : report.entries) {
    json.element({{"file", files.files()[entry.level.file].path.string()},
                  {"level", entry.level.index + 1},
                  {"title", files.level(entry.level).title},
                  {"changed", entry.is_changed},
                  {"best_moves", solution_json(entry.best.by_moves)},
                  {"best_pushes", solution_json(entry.best.by_pushes)},
                  {"reason", entry.reason.empty() ? Json() : Json(entry.reason)}});
  }
}

}  // namespace sokoscope
