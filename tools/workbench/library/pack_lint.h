#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "tools/workbench/library/library.h"
#include "tools/workbench/library/verdicts.h"

namespace sokoscope {

/// All that lint looks at for one level. Levels are immutable, so equal pointers mean equal input.
struct LintInput {
  std::shared_ptr<const Level> level;
  std::vector<std::pair<DocumentId, std::shared_ptr<const Level>>> replays;

  bool operator==(const LintInput&) const = default;
};
LintInput lint_input_of(const Library& library, LevelRef level);

/// What lint found in one level, leaving the other levels aside.
struct LintedLevel {
  LintInput input;
  LevelLint lint;
  std::vector<DocumentId> list_holders;  ///< by Finding::list
  BoardVerdict verdict;                  ///< from a fault or a stored solution
  std::optional<std::uint64_t> shape;    ///< to find duplicates by
};

/// One pack's lint, made of values that a background job can take.
struct PackLint {
  struct Entry {
    int key = 0;
    LintInput input;
    std::shared_ptr<const LintedLevel> linted;  ///< null where it is still to do
    std::vector<Finding> duplicates;
  };
  DocumentId document{};
  int revision = 0;  ///< of the document
  LintSettings settings;
  std::vector<Entry> entries;

  /// Lints the levels that are still to do, and looks for duplicates within the pack.
  void run(const std::stop_token& stop);
};

}  // namespace sokoscope
