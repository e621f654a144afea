#include "tools/workbench/model/editing.h"

#include "core/model/limits.h"
#include "core/text/display.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

Cell shifted(Cell cell, Cell shift) { return {cell.row + shift.row, cell.column + shift.column}; }

std::vector<Cell> cells_of_stroke(Tool tool, const Stroke& stroke) {
  const std::vector<Cell>& path = stroke.path;
  if (tool == Tool::Line) return line_cells(path.front(), path.back());
  if (tool == Tool::Rectangle) {
    return rectangle_cells(Region::spanning(path.front(), path.back()),
                           stroke.is_solid ? Fill::Solid : Fill::Outline);
  }
  std::vector<Cell> cells{path.front()};
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::vector<Cell> piece = line_cells(path[i - 1], path[i]);
    cells.insert(cells.end(), piece.begin() + 1, piece.end());
  }
  return cells;
}

Drawn with_selecting(const Editor& editor, const Grid& grid, Cell from, Cell to) {
  if (!editor.selection || !editor.selection->contains(from)) {
    return {{grid, {}}, Region::spanning(from, to)};
  }
  Region region = *editor.selection;
  const Cell corner = shifted(region.corner, {to.row - from.row, to.column - from.column});
  Grown level = from == to ? Grown{grid, {}} : moved(grid, region, corner);
  region.corner = shifted(corner, level.shift);
  return {std::move(level), region};
}

Remark verdict_on(const Board& board, const Position& start, const SolverOutcome& outcome,
                  const char* claim) {
  if (outcome.verdict == Verdict::Unsolvable) return {"Proven unsolvable", Tone::Bad};
  if (outcome.verdict == Verdict::Unknown) {
    return {"Unknown: no solution found in time", Tone::Warning};
  }
  return {"Solvable in " + counted(play(board, start, outcome.solution).pushes, "push") + claim,
          Tone::Good};
}

void judge(const FileSet& files, LevelId id, const Background::Worker& worker) {
  constexpr double kSolveSeconds = 10;
  constexpr double kFewestPushesSeconds = 3;
  const auto post = [&](const Remark& verdict) {
    worker.post([verdict](Workbench& bench) { bench.editor.verdict = verdict; });
  };
  const Level& level = files.level(id);
  std::vector<const MoveList*> lists;
  for (const StoredList& stored : files.lists_of(id)) lists.push_back(stored.list);
  const LevelLint lint = lint_level(level, lists, files.files()[id.file].settings);
  worker.post([found = lint.findings](Workbench& bench) { bench.editor.findings = found; });
  if (lint.soundness == Soundness::Invalid) return post({"Not playable yet", Tone::Plain});
  if (lint.soundness == Soundness::Deadlocked) return post({"Proven unsolvable", Tone::Bad});

  const Board board(level.grid);
  const Position start = *board.position_of(level.grid);
  const SolverOutcome any = solve(board, start, limits_for(worker, kSolveSeconds));
  post(verdict_on(board, start, any, " or fewer"));
  if (any.verdict != Verdict::Solved) return;
  const SolverOutcome best =
      solve(board, start, limits_for(worker, kFewestPushesSeconds), Objective::FewestPushes);
  if (best.verdict == Verdict::Solved)
    post(verdict_on(board, start, best, ", the fewest possible"));
}

}  // namespace

Drawn with_stroke(const Editor& editor, const Grid& grid, const Stroke& stroke) {
  if (editor.tool == Tool::Select && !stroke.erases) {
    return with_selecting(editor, grid, stroke.path.front(), stroke.path.back());
  }
  const Brush brush = stroke.erases ? Brush::Erase : editor.brush;
  std::vector<Cell> cells = cells_of_stroke(editor.tool, stroke);
  Cell first = cells.front();
  Cell last = first;
  for (const Cell cell : cells) {
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  Grown level =
      brush == Brush::Erase ? Grown{grid, {}} : grown_to_hold(grid, Region::spanning(first, last));
  for (Cell& cell : cells) cell = shifted(cell, level.shift);
  level.grid = painted(std::move(level.grid), cells, brush);
  return {std::move(level), std::nullopt};
}

void draw_stroke(Workbench& workbench, const Stroke& stroke) {
  Drawn drawn = with_stroke(workbench.editor, workbench.session.level().grid, stroke);
  replace_grid(workbench, std::move(drawn.level.grid));
  workbench.editor.selection = drawn.selection;
}

void replace_grid(Workbench& workbench, Grid grid) {
  if (!workbench.current) return;
  Level level = workbench.library.files().level(*workbench.current);
  if (!level.source.over_limit.empty()) {
    return complain(workbench, "This level cannot be edited: " + level.source.over_limit);
  }
  workbench.editor.selection.reset();
  if (level.grid == grid) return;
  level.grid = std::move(grid);
  edit_pack(workbench, ReplaceLevel{workbench.current->index, std::move(level)});
}

void transform_level(Workbench& workbench, Transform transform) {
  workbench.editor.selection.reset();
  edit_pack(workbench, ReplaceLevel{workbench.current->index,
                                    transformed(workbench.library.files().level(*workbench.current),
                                                transform)});
}

void clear_selection(Workbench& workbench) {
  if (const std::optional<Region> region = workbench.editor.selection) {
    replace_grid(workbench, cleared(workbench.session.level().grid, *region));
  }
}

void paste_clip(Workbench& workbench) {
  Editor& editor = workbench.editor;
  const Cell corner = workbench.view.hovered.value_or(editor.selection.value_or(Region{}).corner);
  Grown level = pasted(workbench.session.level().grid, editor.clip, corner);
  replace_grid(workbench, std::move(level.grid));
  editor.tool = Tool::Select;
  editor.selection =
      Region{shifted(corner, level.shift), editor.clip.height(), editor.clip.width()};
}

void ask_to_resize(Workbench& workbench) {
  const auto submit = [](Workbench& bench, const Form::Fields& fields) -> Result<> {
    const Result<int> width = number_in(fields[0], 3, kMaxSide);
    const Result<int> height = number_in(fields[1], 3, kMaxSide);
    if (!width || !height) return width ? height.error() : width.error();
    replace_grid(bench, copied(bench.session.level().grid, {{0, 0}, *height, *width}));
    return {};
  };
  const Grid& grid = workbench.session.level().grid;
  show_dialog(workbench, Form{"Resize the level",
                              "Resize",
                              {{"Columns", std::to_string(grid.width())},
                               {"Rows", std::to_string(grid.height())}},
                              submit});
}

void keep_judgement_fresh(Workbench& workbench) {
  Editor& editor = workbench.editor;
  const bool is_editing = workbench.mode == Mode::Edit && workbench.current;
  const int revision = is_editing ? workbench.session.revision() : -1;
  if (std::exchange(editor.judged_revision, revision) == revision) return;
  editor.findings.clear();
  editor.verdict = {"Solving…"};
  editor.judging = {};
  if (!is_editing) return;
  editor.judging = workbench.background.start(
      [files = workbench.library.files(),
       id = *workbench.current](const Background::Worker& worker) { judge(files, id, worker); });
}

}  // namespace sokoscope
