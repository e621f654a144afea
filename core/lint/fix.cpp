#include "core/lint/fix.h"

#include <algorithm>

#include "core/edit/outline.h"
#include "core/format/moves/spelling.h"
#include "core/lint/rules/rules.h"
#include "core/lint/shape.h"

namespace sokoscope {
namespace {

bool has_finding(const LevelLint& lint, const Rule& rule) {
  return std::ranges::count(lint.findings, rule.name, &Finding::rule) > 0;
}

/// Why `closed` is no safe repair of `level`; empty where it is one.
std::string harm_of_closing(const Level& level, const Grid& closed,
                            std::span<const MoveList* const> lists) {
  const Level bare{.grid = level.grid};
  const LevelLint before = lint_level(bare, lists, {});
  const LevelLint after = lint_level({.grid = closed}, lists, {});
  const auto broken = [](const LevelLint& lint) {
    return std::ranges::count(lint.findings, kBrokenSolutionRule.name, &Finding::rule);
  };
  if (has_finding(after, kOpenBorderRule))
    return "there is no room for walls within the size limit";
  if (after.solutions_verified < before.solutions_verified || broken(after) > broken(before)) {
    return "walls would break a stored move list";
  }
  // Walls in a margin take floor away, and only a solution shows that it is not needed.
  if (after.solutions_verified == 0 && !is_same_shape(level.grid, closed)) {
    return "walls would take away floor that a solution may need";
  }
  return {};
}

bool fails(const Grid& grid, std::span<const MoveList* const> lists) {
  const LevelLint lint = lint_level({.grid = grid}, lists, {});
  return std::ranges::count(lint.findings, Severity::Error, &Finding::severity) > 0;
}

/// A row of bare floor is written with `-` in any case, so that is nothing to repair.
bool has_needless_stand_ins(const Level& level) {
  if (level.source.stand_ins == 0 || level.source.has_run_lengths) return false;
  std::ptrdiff_t dashes = 0;
  for (const std::string& row : spelled_rows(level)) dashes += std::ranges::count(row, '-');
  return level.source.stand_ins > dashes;
}

}  // namespace

bool FixedLevel::is_changed() const { return std::ranges::any_of(repairs, &Repair::is_made); }

FixedLevel fix_level(const Level& level, std::span<const MoveList* const> lists,
                     const LintSettings& settings, bool normalises_symbols) {
  FixedLevel fixed{level.grid};
  if (level.grid.empty() || level.grid.count(kUnknown) > 0) return fixed;
  const LevelLint lint = lint_level(level, {}, settings);
  if (has_finding(lint, kOpenBorderRule)) {
    Grid closed = cropped(walled_in(level.grid).grid);
    const std::string harm = harm_of_closing(level, closed, lists);
    if (harm.empty()) fixed.grid = std::move(closed);
    fixed.repairs.push_back(
        {kOpenBorderRule.name, harm.empty() ? "close the border with walls" : harm, harm.empty()});
  }
  fixed.respelling.padded = settings.severity_of(kRaggedRowsRule, level) != Severity::Off;
  if (has_finding(lint, kRaggedRowsRule)) {
    fixed.repairs.push_back({kRaggedRowsRule.name, "pad the short rows with floor"});
  }
  // In a level that fails, `B` or `-` may well mean something else than it does to us.
  // Where the edge is a wall, `-` shows how far the floor goes.
  fixed.respelling.usual_symbols = normalises_symbols && level.grid.rules.edge == EdgeRule::Open &&
                                   level.source.stand_ins > 0 && !fails(fixed.grid, lists);
  if (fixed.respelling.usual_symbols && has_needless_stand_ins(level)) {
    fixed.repairs.push_back({"symbols", "write the usual symbols"});
  }
  return fixed;
}

}  // namespace sokoscope
