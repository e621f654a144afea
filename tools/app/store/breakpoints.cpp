#include "tools/app/store/breakpoints.h"

#include <algorithm>
#include <array>

#include "tools/app/store/stored_file.h"
#include "tools/app/store/stored_table.h"
#include "tools/host/folders.h"
#include "tools/host/lock.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

constexpr std::string_view kBreakpointsFile = "breakpoints.toml";

/// In the order of BreakKind, and of PlacedTest::Relation.
constexpr std::array<std::string_view, 7> kEventWords{
    "box-moves",    "box-reaches-goal", "box-leaves-goal", "player-moves",
    "cell-changes", "deadlock-appears", "value-changes"};
constexpr std::array<std::string_view, 3> kPlacedKeys{"on-goals", "least-on-goals",
                                                      "most-on-goals"};

toml::table table_of_breakpoint(const UserBreakpoint& set) {
  const replay::Breakpoint& breakpoint = set.breakpoint;
  toml::table table{{"when", kEventWords[static_cast<int>(breakpoint.kind)]}, {"on", set.is_on}};
  const auto put_cell = [&](std::string_view key, Cell cell) {
    table.insert(key, toml::array{cell.row, cell.column});
  };
  if (!set.board.empty()) put_text(table, "board", set.board);
  if (breakpoint.cell) put_cell("cell", *breakpoint.cell);
  if (breakpoint.box) {
    put_cell("box", breakpoint.box->cell);
    table.insert("box-frame", breakpoint.box->frame);
  }
  if (const auto& placed = breakpoint.placed)
    table.insert(kPlacedKeys[static_cast<int>(placed->relation)], placed->count);
  if (breakpoint.is_deadlocked) table.insert("deadlock", *breakpoint.is_deadlocked);
  if (breakpoint.first_hit > 1) table.insert("first-hit", breakpoint.first_hit);
  if (!breakpoint.name.empty()) put_text(table, "name", breakpoint.name);
  return table;
}

/// None for an event that this release does not know.
std::optional<UserBreakpoint> breakpoint_in(const toml::node& node) {
  const toml::node_view<const toml::node> table(node);
  const auto text = [&](std::string_view key) { return text_of(table[key].node()).value_or(""); };
  const auto cell = [&](std::string_view key) -> std::optional<Cell> {
    const std::optional<int> row = table[key][0].value<int>();
    const std::optional<int> column = table[key][1].value<int>();
    return row && column ? std::optional(Cell{*row, *column}) : std::nullopt;
  };
  const auto kind = std::ranges::find(kEventWords, text("when")) - kEventWords.begin();
  if (kind == std::ssize(kEventWords)) return std::nullopt;
  replay::Breakpoint breakpoint{.kind = static_cast<replay::BreakKind>(kind),
                                .cell = cell("cell"),
                                .is_deadlocked = table["deadlock"].value<bool>(),
                                .first_hit = std::max(1, table["first-hit"].value_or(1)),
                                .name = text("name")};
  if (const std::optional<Cell> box = cell("box"))
    breakpoint.box = {*box, table["box-frame"].value_or(0)};
  for (int relation = 0; relation < std::ssize(kPlacedKeys); ++relation) {
    if (const std::optional<int> count = table[kPlacedKeys[relation]].value<int>())
      breakpoint.placed = {static_cast<replay::PlacedTest::Relation>(relation), *count};
  }
  return UserBreakpoint{std::move(breakpoint), table["on"].value_or(true), text("board")};
}

toml::array breakpoint_array_of(const toml::table& table) {
  const toml::array* const array = table["breakpoints"].as_array();
  return array != nullptr ? *array : toml::array();
}

}  // namespace

Loaded<std::vector<UserBreakpoint>> load_breakpoints(const std::filesystem::path& folder) {
  Loaded<std::vector<UserBreakpoint>> loaded;
  const std::filesystem::path file = folder / kBreakpointsFile;
  const Result<toml::table> table = read_table(file, VersionKey::Required);
  if (!table) {
    set_aside(file, table.error(), loaded.messages);
    return loaded;
  }
  for (const toml::node& node : breakpoint_array_of(*table)) {
    if (std::optional<UserBreakpoint> set = breakpoint_in(node))
      loaded.value.push_back(std::move(*set));
  }
  return loaded;
}

Result<> save_breakpoints(const std::vector<UserBreakpoint>& breakpoints,
                          const std::filesystem::path& folder,
                          const std::vector<UserBreakpoint>& earlier) {
  if (Result<> made = make_private_folder(folder); !made) return made;
  const std::unique_ptr<FolderLock> turn = FolderLock::lock(folder);
  const std::filesystem::path file = folder / kBreakpointsFile;
  Result<toml::table> table = table_to_update(file, VersionKey::Required);
  if (!table) return table.error();
  toml::array merged;
  for (const UserBreakpoint& set : breakpoints) merged.push_back(table_of_breakpoint(set));
  for (const toml::node& node : breakpoint_array_of(*table)) {
    const std::optional<UserBreakpoint> set = breakpoint_in(node);
    const bool is_ours =
        set && std::ranges::count(earlier, *set) + std::ranges::count(breakpoints, *set) > 0;
    if (!is_ours) merged.push_back(node);
  }
  table->insert_or_assign("breakpoints", std::move(merged));
  return write_table(file, std::move(*table));
}

}  // namespace sokoscope
