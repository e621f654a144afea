#include "tools/workbench/library/pack_lint.h"

#include "core/format/moves/moves.h"
#include "core/lint/shape.h"
#include "tools/app/check/duplicates.h"

namespace sokoscope {
namespace {

LintedLevel lint_one(const LintInput& input, DocumentId home, const LintSettings& settings) {
  LintedLevel linted{input};
  std::vector<const MoveList*> lists;
  const auto add_lists = [&](DocumentId holder, const Level& level) {
    for (const MoveList& list : level.lists) lists.push_back(&list);
    linted.list_holders.resize(lists.size(), holder);
  };
  add_lists(home, *input.level);
  for (const auto& replay : input.replays) add_lists(replay.first, *replay.second);

  const Grid& grid = input.level->grid;
  linted.lint = lint_level(*input.level, lists, settings);
  if (linted.lint.soundness != Soundness::Unknown) linted.shape = shape_hash(grid);
  if (const LevelLint& lint = linted.lint; lint.soundness != Soundness::Sound) {
    linted.verdict = {.status = status_of(lint.soundness), .reason = lint.fault};
  } else if (lint.best_list >= 0) {
    linted.verdict = verdict_of(grid, parse_moves(*lists[lint.best_list])->moves);
  }
  return linted;
}

}  // namespace

LintInput lint_input_of(const Library& library, LevelRef level) {
  LintInput input{library.document(level.document).draft().entries()[level.index].level};
  for (const Document* const replay : library.replays_of(level)) {
    input.replays.emplace_back(replay->id(), replay->replay());
  }
  return input;
}

void PackLint::run(const std::stop_token& stop) {
  std::vector<const Level*> levels;
  std::vector<std::optional<std::uint64_t>> shapes;
  for (Entry& entry : entries) {
    if (stop.stop_requested()) return;
    if (!entry.linted) {
      entry.linted = std::make_shared<const LintedLevel>(lint_one(entry.input, document, settings));
    }
    levels.push_back(entry.input.level.get());
    shapes.push_back(entry.linted->shape);
  }
  for (auto& [index, finding] : duplicates_within(levels, shapes, settings)) {
    entries[index].duplicates.push_back(std::move(finding));
  }
}

}  // namespace sokoscope
