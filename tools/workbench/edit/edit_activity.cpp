#include "tools/workbench/edit/edit_activity.h"

#include <algorithm>

#include "core/edit/outline.h"
#include "core/format/moves/actions.h"
#include "core/format/write.h"
#include "core/model/label_marks.h"
#include "core/model/limits.h"
#include "core/text/display.h"
#include "tools/app/documents/save.h"
#include "tools/app/solve/search.h"
#include "tools/workbench/library/game_analysis.h"

namespace sokoscope {
namespace {

/// A game's file whose levels have no titles may have no place for one.
bool takes_titles(const Document& document) {
  const auto has_title = [](const Level& level) { return !level.title.empty(); };
  return std::ranges::any_of(document.file().pack->levels, has_title) ||
         !is_game_file(document.file());
}

}  // namespace

Remark EditActivity::verdict() const {
  const BoardVerdict& known = analysis_.verdict(*board_.level());
  if (analysis_.game() != nullptr) return verdict_in_game();
  if (level().is_in_doubt()) return {"Unknown: see Problems", Tone::Warning};
  if (known.status == Status::Invalid) return {"Not playable yet"};
  if (known.status == Status::Unsolvable) return {"Proven unsolvable", Tone::Bad};
  if (known.status == Status::Solved) {
    return {"Solvable in " + counted(known.pushes, "push") +
                (known.has_fewest_pushes ? " (fewest)" : " or fewer") + ", " +
                counted(std::ssize(known.solution), "move"),
            Tone::Good};
  }
  if (!known.status || solving_.is_running()) return {"Solving…"};
  return {"Unknown: no solution found in time", Tone::Warning};
}

Remark EditActivity::verdict_in_game() const {
  const BoardVerdict& known = analysis_.verdict(*board_.level());
  if (known.status == Status::Solved) {
    return {"The game is won in " + counted(move_count(known.solution), "move"), Tone::Good};
  }
  if (known.status == Status::Unsolvable) return {"Proven unsolvable in the game", Tone::Bad};
  if (!analysis_.game()->program().failure().empty()) return {"Not checked", Tone::Warning};
  if (!known.status || solving_.is_running()) return {"Asking the game…"};
  return {"Unknown: see Problems", Tone::Warning};
}

void EditActivity::search_in_game() {
  const LevelRef place = *board_.level();
  const int revision = board_.session().revision() + analysis_.game_version();
  if (solved_revision_ == revision) return;
  solving_ = {};
  if (!analysis_.is_linted(place)) return;
  solved_revision_ = revision;
  if (analysis_.verdict(place).is_proven()) return;
  solving_ = shell_.background.start(analysis_.game()->search_work({place}, [] {}));
}

void EditActivity::update() {
  if (analysis_.game() != nullptr) return search_in_game();
  constexpr double kFewestPushesSeconds = 3;
  const int revision = board_.session().revision();
  if (solved_revision_ == revision) return;
  solving_ = {};
  if (!analysis_.is_linted(*board_.level()) || level().is_in_doubt()) return;
  solved_revision_ = revision;
  const BoardVerdict& known = analysis_.verdict(*board_.level());
  const bool is_solved = known.status == Status::Solved;
  if (is_solved ? known.has_fewest_pushes : known.is_proven()) return;
  solving_ = shell_.background.start(
      [this, is_solved, grid = level().grid](const Background::Worker& worker) {
        const auto search = [&](const SearchOptions& options) {
          const LevelResult result = search_level(grid, options, worker.stop);
          if (result.reason == kInterrupted) return false;
          worker.post([this, grid, found = verdict_of(result, options.objective)] {
            analysis_.learn(grid, found);
          });
          return result.status == Status::Solved;
        };
        SearchOptions options;
        if (!is_solved && !search(options)) return;
        options.budget.seconds = kFewestPushesSeconds;
        options.objective = Objective::FewestPushes;
        search(options);
      });
}

void EditActivity::edit(PackEdit change) {
  change_pack(
      [&](Library& library, DocumentId pack) { return library.edit(pack, std::move(change)); });
}

void EditActivity::change_pack(
    const std::function<std::optional<int>(Library&, DocumentId)>& change) {
  const DocumentId pack = board_.level()->document;
  const std::optional<int> shown = change(library_, pack);
  selection_.reset();
  if (!shown) return;
  const LevelRef edited{pack, *shown};
  board_.show(Session(library_.level(edited)), edited);
}

void EditActivity::replace_grid(Grid grid) {
  Level changed = level();
  if (!changed.source.over_limit.empty()) {
    return shell_.messages.error("This level cannot be edited: " + changed.source.over_limit);
  }
  changed.grid = std::move(grid);
  edit(ReplaceLevel{index(), std::move(changed)});
}

void EditActivity::draw(const Stroke& stroke) {
  StrokeResult drawn = with_stroke(level().grid, selection_, tools_, stroke);
  replace_grid(std::move(drawn.level.grid));
  selection_ = drawn.selection;
}

void EditActivity::set_rules(const Ruleset& rules) {
  Grid grid = level().grid;
  grid.rules = rules;
  replace_grid(std::move(grid));
}

void EditActivity::share_rules() {
  std::vector<DraftLevel> entries = board_.document()->draft().entries();
  for (DraftLevel& entry : entries) {
    if (entry.level->grid.rules == level().grid.rules) continue;
    Level changed = *entry.level;
    changed.grid.rules = level().grid.rules;
    entry.level = std::make_shared<const Level>(std::move(changed));
  }
  edit(ArrangeLevels{std::move(entries), index(), index()});
}

std::vector<std::string> EditActivity::offered_labels() const {
  constexpr Label kColoursOffered = 6;
  const Grid& grid = level().grid;
  std::vector<std::string> names{""};
  names.insert(names.end(), Labels::kColours.begin(), Labels::kColours.begin() + kColoursOffered);
  for (const Label label : labels_in(grid)) {
    if (label > kColoursOffered) names.emplace_back(grid.labels.name_of(label));
  }
  if (std::ranges::count(names, tools_.label) == 0) names.push_back(tools_.label);
  return names;
}

void EditActivity::pick_next_label() {
  const std::vector<std::string> names = offered_labels();
  pick_label(names[(std::ranges::find(names, tools_.label) - names.begin() + 1) % names.size()]);
}

void EditActivity::ask_for_label() {
  const auto submit = [this](const Form::Fields& fields) -> Result<> {
    Labels labels = level().grid.labels;
    const Result<Flags> box = parse_kinds("box:" + fields[0].text, labels);
    if (!box) return box.error();
    pick_label(std::string(labels.name_of(label_of(*box, kBox))));
    return {};
  };
  const Form::Fields fields{{"Label", "", "a colour such as pink, or any word"}};
  shell_.dialogs.show(Form{"Paint with a label", "OK", fields, submit}, DialogScope::Board);
}

void EditActivity::transform(Transform how) {
  edit(ReplaceLevel{index(), transformed(level(), how)});
}

void EditActivity::select_all() {
  tools_.tool = Tool::Select;
  selection_ = Region::of(level().grid);
}

void EditActivity::copy_selection() {
  tools_.clip = copied(level().grid, *selection_);
  shell_.desktop.set_clipboard_text(board_text(tools_.clip));
  shell_.messages.set_status("Copied the selection");
}

void EditActivity::cut() {
  copy_selection();
  clear_selection();
}

void EditActivity::clear_selection() { replace_grid(cleared(level().grid, *selection_)); }

bool EditActivity::paste_clip(const std::string& text) {
  const Grid& clip = tools_.clip;
  if (clip.empty() || text != board_text(clip)) return false;
  const Cell corner = shell_.view.hovered.value_or(selection_.value_or(Region{}).corner);
  Grown grown = pasted(level().grid, clip, corner);
  replace_grid(std::move(grown.grid));
  tools_.tool = Tool::Select;
  selection_ = Region{shifted(corner, grown.shift), clip.height(), clip.width()};
  return true;
}

void EditActivity::crop() {
  replace_grid(selection_ ? copied(level().grid, *selection_) : cropped(level().grid));
}

void EditActivity::wall_in() { replace_grid(walled_in(level().grid).grid); }

void EditActivity::ask_to_resize() {
  const auto submit = [this](const Form::Fields& fields) -> Result<> {
    const Result<int> width = number_in(fields[0], 3, kMaxSide);
    const Result<int> height = number_in(fields[1], 3, kMaxSide);
    if (!width || !height) return width ? height.error() : width.error();
    replace_grid(copied(level().grid, {{0, 0}, *height, *width}));
    return {};
  };
  const Form::Fields fields{{"Columns", std::to_string(level().grid.width())},
                            {"Rows", std::to_string(level().grid.height())}};
  shell_.dialogs.show(Form{"Resize the level", "Resize", fields, submit}, DialogScope::Board);
}

bool EditActivity::insert_level(Level inserted) {
  if (board_.document()->is_replay()) {
    shell_.messages.error("A replay holds one level. Save it as a pack to add more.");
    return false;
  }
  edit(InsertLevel{index() + 1, std::move(inserted)});
  return true;
}

void EditActivity::paste_levels(const std::vector<Level>& levels) {
  for (Level each : levels) {
    each.source = {};
    if (!insert_level(std::move(each))) return;
  }
  shell_.messages.notify("Added " + counted(levels.size(), "level") + " to the pack");
}

void EditActivity::add_level() {
  Level added = new_level("Level " + std::to_string(board_.document()->level_count() + 1));
  added.grid.rules = level().grid.rules;
  // The pack's author holds for it anyway; where there is none, that of the level before does.
  if (board_.document()->texts().author.empty()) added.author = level().author;
  if (!takes_titles(*board_.document())) added.title.clear();
  insert_level(std::move(added));
}

void EditActivity::duplicate_level() {
  insert_level(takes_titles(*board_.document()) ? duplicate_of(board_.document()->draft(), index())
                                                : level());
}

void EditActivity::delete_level() {
  if (board_.document()->level_count() == 1) {
    return shell_.messages.error("A pack cannot be empty. Close the pack instead.");
  }
  const std::string title = board_.title();
  edit(RemoveLevel{index()});
  shell_.messages.notify("Deleted " + title + ". Undo brings it back.");
}

void EditActivity::move_level(int step) { edit(MoveLevel{index(), index() + step}); }

void EditActivity::ask_for_texts() {
  const auto submit = [this](const Form::Fields& fields) {
    Level changed = level();
    changed.title = fields[0].text;
    changed.author = fields[1].text;
    changed.notes = fields[2].text;
    edit(ReplaceLevel{index(), std::move(changed)});
    return Result<>{};
  };
  const Form::Fields fields{{"Title", level().title},
                            {"Author", level().author, board_.document()->texts().author},
                            {"Notes", level().notes, "", Field::Kind::Lines}};
  shell_.dialogs.show(Form{"Title, author and notes", "OK", fields, submit}, DialogScope::Board);
}

}  // namespace sokoscope
