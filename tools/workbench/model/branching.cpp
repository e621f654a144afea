#include "tools/workbench/model/branching.h"

#include "core/format/saved_game.h"
#include "core/text/display.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

/// A reload may replace the session while a dialog about one of its branches is open.
void change_branch(Workbench& workbench, int branch, const std::function<void(History&)>& change) {
  const History* const history = workbench.session.history();
  if (history == nullptr || branch >= std::ssize(history->branches())) return;
  workbench.session.change_branches(change);
}

}  // namespace

void switch_to_branch(Workbench& workbench, int branch, int frame) {
  workbench.transport.is_playing = false;
  workbench.session.move_cursor([&](History& history) { history.switch_branch(branch, frame); });
}

void ask_to_rename_branch(Workbench& workbench, int branch) {
  ask_for_text(workbench, "Name the branch",
               {"Name", title_of_branch(*workbench.session.history(), branch)},
               [branch](Workbench& bench, const std::string& name) {
                 change_branch(bench, branch,
                               [&](History& history) { history.rename_branch(branch, name); });
               });
}

void ask_to_remove_branch(Workbench& workbench, int branch) {
  const History& history = *workbench.session.history();
  const Command remove = [branch](Workbench& bench) {
    change_branch(bench, branch, [&](History& same) { same.remove_branch(branch); });
  };
  show_dialog(workbench,
              Question{"Delete the branch?",
                       title_of_branch(history, branch) + " has " +
                           counted(history.branches()[branch].line.last_frame(), "move") +
                           ". Deleting it cannot be undone.",
                       {{"Delete", remove}}});
}

void compare_with_branch(Workbench& workbench, int branch) {
  const History& history = *workbench.session.history();
  compare_with(workbench, title_of_branch(history, branch),
               std::make_shared<Line>(history.branches()[branch].line));
}

void ask_for_bookmark(Workbench& workbench, int branch, int frame) {
  Field field{"Name", "", "optional"};
  for (const Bookmark& bookmark : workbench.session.history()->branches()[branch].bookmarks) {
    if (bookmark.frame == frame) field.text = bookmark.name;
  }
  ask_for_text(workbench, "Bookmark frame " + grouped(frame), std::move(field),
               [branch, frame](Workbench& bench, const std::string& name) {
                 change_branch(bench, branch, [&](History& history) {
                   history.set_bookmark(branch, {frame, name});
                 });
                 bench.view.stack = StackTab::Branches;
               });
}

void remove_bookmark(Workbench& workbench, int branch, int frame) {
  change_branch(workbench, branch,
                [&](History& history) { history.remove_bookmark(branch, frame); });
}

}  // namespace sokoscope
