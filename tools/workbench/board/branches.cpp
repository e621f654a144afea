#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/workbench/board/board_state.h"

namespace sokoscope {

/// A reload may replace the session while a dialog about one of its branches is open.
void BoardState::change_branch(int branch, const auto& change) {
  if (session_.has_branches() && branch < session_.branch_count()) session_.edit_branches(change);
}

void BoardState::switch_to_branch(int branch, int frame) {
  const auto change = [&](auto& history) { history.switch_branch(branch, frame); };
  session_.game() != nullptr ? session_.move_in_game(change) : session_.move_cursor(change);
}

void BoardState::ask_to_rename_branch(int branch) {
  const auto rename = [this, branch](const std::string& name) {
    change_branch(branch, [&](auto& history) { history.rename_branch(branch, name); });
  };
  const Field field{"Name", session_.branch(branch).title};
  shell_.dialogs.show(text_form("Name the branch", field, rename), DialogScope::Board);
}

void BoardState::ask_to_remove_branch(int branch) {
  const BranchView doomed = session_.branch(branch);
  const Callback remove = [this, branch] {
    change_branch(branch, [&](auto& same) { same.remove_branch(branch); });
  };
  const std::string text = doomed.title + " has " + counted(doomed.frames.last_frame(), "move") +
                           ". Deleting it cannot be undone.";
  shell_.dialogs.show(Question{"Delete the branch?", text, {{"Delete", remove}}},
                      DialogScope::Board);
}

void BoardState::ask_for_bookmark(int branch, int frame) {
  Form::Fields fields{{"Name", "", "optional"}, {"Note", "", "", Field::Kind::Lines}};
  for (const Bookmark& bookmark : session_.branch(branch).bookmarks) {
    if (bookmark.frame != frame) continue;
    fields[0].text = bookmark.name;
    fields[1].text = bookmark.note;
  }
  const auto add = [this, branch, frame](const Form::Fields& typed) -> Result<> {
    const Bookmark bookmark{frame, typed[0].text, std::string(trimmed(typed[1].text))};
    change_branch(branch, [&](auto& history) { history.set_bookmark(branch, bookmark); });
    shell_.view.show_panel(PanelId::Branches);
    return {};
  };
  shell_.dialogs.show(Form{"Bookmark frame " + grouped(frame), "OK", std::move(fields), add},
                      DialogScope::Board);
}

void BoardState::remove_bookmark(int branch, int frame) {
  change_branch(branch, [&](auto& history) { history.remove_bookmark(branch, frame); });
}

}  // namespace sokoscope
